//! Builds and checks the book. `docs/book.md` is the manual.

mod check;
pub mod directives;
pub mod dist;
mod faults;
pub mod labs;
mod math;
mod prepare;
mod search;
pub mod single_files;
mod site;
mod warnings;

use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::builtin_preprocessors::IndexPreprocessor;
use mdbook_driver::MDBook;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

pub use math::Math;
pub use prepare::Prepare;
use site::Site;

/// Builds the book whose `book.toml` is in `root`, and returns the folder of the finished site.
/// It has labs if it is given their `module`.
pub fn build(root: &Path, module: Option<&labs::Module>) -> Result<PathBuf> {
    let book = warnings::deny(|| render(root, module.is_some()))?;
    if let Some(module) = module {
        module.copy_into(&book.build_dir_for("html"))?;
    }
    single_files::write(&book.build_dir_for("html"))?;
    let site = Site::read(&book)?;
    search::fill_index(&site)?;
    check::links(&site)?;
    Ok(site.folder)
}

fn render(root: &Path, labs: bool) -> Result<MDBook> {
    let mut book = MDBook::load(root)?;
    // These take the places of the commands of the same names in `book.toml`.
    book.with_preprocessor(Prepare { labs }).with_preprocessor(Math);
    search::leave_index_empty(&mut book.config)?;
    book.build()?;
    // mdBook renames `README.md` as it builds, and `Site` needs the final names.
    let context =
        PreprocessorContext::new(root.into(), book.config.clone(), "html".into());
    book.book = IndexPreprocessor::new().run(&context, book.book)?;
    Ok(book)
}
