//! Builds and checks the book. `docs/book.md` is the manual.

mod check;
pub mod directives;
mod faults;
mod math;
mod prepare;
mod site;
mod warnings;

use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::MDBook;

pub use math::Math;
pub use prepare::Prepare;
use site::Site;

/// Builds the book whose `book.toml` is in `root`, and returns the folder of the finished site.
pub fn build(root: &Path) -> Result<PathBuf> {
    let folder = warnings::deny(|| render(root))?;
    let site = Site::read(&folder)?;
    check::links(&site)?;
    Ok(folder)
}

fn render(root: &Path) -> Result<PathBuf> {
    let mut book = MDBook::load(root)?;
    // These take the places of the commands of the same names in `book.toml`.
    book.with_preprocessor(Prepare).with_preprocessor(Math);
    book.build()?;
    Ok(book.build_dir_for("html"))
}
