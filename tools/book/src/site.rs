//! The rendered site, read back for the steps that follow mdBook.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use scraper::Html;
use walkdir::WalkDir;

/// Files and pages go by their addresses from the site's root, such as `truck/floyd.html`.
pub struct Site {
    pub folder: PathBuf,
    pub files: BTreeSet<String>,
    /// Every page but `print.html`, which only repeats the others.
    pub pages: BTreeMap<String, Html>,
}

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let files = files_under(folder)?;
        let mut pages = BTreeMap::new();
        for file in &files {
            if file.ends_with(".html") && file != "print.html" {
                let html = fs::read_to_string(folder.join(file))?;
                pages.insert(file.clone(), Html::parse_document(&html));
            }
        }
        Ok(Self {
            folder: folder.to_owned(),
            files,
            pages,
        })
    }
}

/// The address of every file under `folder`.
pub fn files_under(folder: &Path) -> Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?;
            files.insert(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}
