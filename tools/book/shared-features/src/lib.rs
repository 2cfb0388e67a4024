//! This crate is its manifest and has no code.
//!
//! Cargo compiles a crate once for each set of features beneath it. The book tool and the tests'
//! build script both need mdBook, but their other dependencies turn on different features of the
//! crates that mdBook uses. Both depend on this crate, which turns on all of those features, so
//! that mdBook is compiled once. A feature missing here costs compile time and nothing else.
