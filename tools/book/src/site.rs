//! The rendered site, read back for the steps that follow mdBook.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::MDBook;
use scraper::Html;
use walkdir::WalkDir;

/// Files and pages go by their addresses from the site's root, such as `truck/floyd.html`.
pub struct Site {
    pub folder: PathBuf,
    /// The chapters' pages, in reading order.
    pub chapters: Vec<String>,
    pub files: BTreeSet<String>,
    /// Every page but `print.html`, which only repeats the others.
    pub pages: BTreeMap<String, Html>,
}

impl Site {
    pub fn read(book: &MDBook) -> Result<Self> {
        let folder = book.build_dir_for("html");
        let sources = book.book.chapters().filter_map(|each| each.path.as_ref());
        let chapters = sources.map(|path| address(&path.with_extension("html")));
        let files = files_under(&folder)?;
        let mut pages = BTreeMap::new();
        for file in &files {
            if file.ends_with(".html") && file != "print.html" {
                let html = fs::read_to_string(folder.join(file))?;
                pages.insert(file.clone(), Html::parse_document(&html));
            }
        }
        Ok(Self { folder, chapters: chapters.collect(), files, pages })
    }
}

/// The address of every file under `folder`.
pub fn files_under(folder: &Path) -> Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(address(entry.path().strip_prefix(folder)?));
        }
    }
    Ok(files)
}

fn address(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Makes text safe to stand between HTML tags.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
