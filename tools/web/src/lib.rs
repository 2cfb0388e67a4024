//! What the labs in the page ask of the book's code. `docs/labs.md` is the manual.
//!
//! Every request is a plain function from names and text to a reply, or to a message for the
//! reader. Only `bindings` knows of the browser.

#[cfg(target_arch = "wasm32")]
mod bindings;
pub mod breaking;
pub mod games;
pub mod running;
pub mod watching;

use judge::kit::AnyKit;

/// A reply, or what to tell the reader in its place.
pub type Reply<T> = Result<T, String>;

fn kit(problem: &str) -> Reply<&'static dyn AnyKit> {
    judge::find(problem).ok_or_else(|| format!("there is no problem `{problem}`"))
}
