//! The single file of each approach, for the reader to paste into a judge.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{anyhow, Context, Result};

/// Each file's text, by its address in the site.
type Files = BTreeMap<String, String>;

static FILES: LazyLock<Result<Files>> = LazyLock::new(|| {
    let mut files = Files::new();
    for problem in code::PROBLEMS {
        let name = problem.statement().name;
        for approach in problem.approaches() {
            let file = single::bundle(name, approach.name)?;
            files.extend(file.map(|text| (address(name, approach.name), text)));
        }
    }
    Ok(files)
});

fn files() -> Result<&'static Files> {
    FILES.as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn address(problem: &str, approach: &str) -> String {
    format!("single/{problem}-{approach}.rs")
}

/// The address of an approach's file, if it has one.
pub fn find(problem: &str, approach: &str) -> Result<Option<String>> {
    let address = address(problem, approach);
    Ok(files()?.contains_key(&address).then_some(address))
}

/// Writes all the files into `folder/single`.
pub fn write(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("single"))?;
    for (address, text) in files()? {
        let path = folder.join(address);
        // `mdbook serve` builds again whenever a source file is written.
        if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            fs::write(&path, text).with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}
