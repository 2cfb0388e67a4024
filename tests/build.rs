//! Turns every Rust block of the book into a test, for `tests/book.rs` to include.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use mdbook_driver::book::Chapter;
use mdbook_driver::builtin_preprocessors::LinkPreprocessor;
use mdbook_driver::errors::Result;
use mdbook_driver::MDBook;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

fn main() -> Result<()> {
    for source in ["book.toml", "src", "code", "tools"] {
        println!("cargo::rerun-if-changed=../{source}");
    }
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    // skeptic does not expand includes, so mdBook does that first.
    let loaded = MDBook::load("..")?;
    let context = PreprocessorContext::new(loaded.root, loaded.config, "html".into());
    let book = LinkPreprocessor::new().run(&context, loaded.book)?;

    let mut files = Vec::new();
    for chapter in book.chapters() {
        let file = out_dir.join(file_name(chapter));
        assert!(!files.contains(&file), "two chapters flatten to {file:?}");
        write_backdated(&file, &chapter.content)?;
        files.push(file);
    }
    skeptic::generate_doc_tests(&files);
    Ok(())
}

/// skeptic names tests after their file: those of `src/truck/floyd.md` begin `src_truck_floyd`.
fn file_name(chapter: &Chapter) -> String {
    let path = chapter.path.as_ref().expect("drafts are not listed");
    format!("src_{}", path.display()).replace(['/', '\\'], "_")
}

/// skeptic has cargo watch the file. With today's date, it would rerun this script on every build.
fn write_backdated(path: &Path, text: &str) -> Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file.set_modified(SystemTime::UNIX_EPOCH)?)
}
