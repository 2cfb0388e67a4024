//! Compiles and runs every Rust block of the book. `build.rs` writes the tests.
//!
//! One chapter: `cargo test -p book-tests --test book src_circle`.

include!(concat!(env!("OUT_DIR"), "/skeptic-tests.rs"));
