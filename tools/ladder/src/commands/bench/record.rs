//! Keeps the data file.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{self, Path};

use anyhow::{Context, Result};
use judge::measurements::{Measurements, Results};
use tempfile::NamedTempFile;

use crate::{files, terminal};

/// Fails now, and not after minutes of measuring, if `file` cannot be updated.
pub fn check(file: &Path) -> Result<()> {
    load(file).and_then(|_| draft_beside(file)).map(drop)
}

/// Replaces the results of one problem. The file is whole at every moment.
pub fn update(file: &Path, problem: &str, results: &Results) -> Result<()> {
    let mut measurements = load(file)?;
    measurements.problems.insert(problem.to_owned(), results.clone());
    let file = &fs::canonicalize(file).unwrap_or(file.to_owned());
    let mut draft = draft_beside(file)?;
    draft.write_all(terminal::json(&measurements)?.as_bytes())?;
    draft.persist(file).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(())
}

fn load(file: &Path) -> Result<Measurements> {
    if file.metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(Measurements::default());
    }
    serde_json::from_str(&files::read(file)?).with_context(|| {
        format!("{} is not a file of measurements, so it is left alone", file.display())
    })
}

fn draft_beside(file: &Path) -> Result<NamedTempFile> {
    let file = path::absolute(file)?;
    // Made as any new file is, since a temporary one would be readable by its owner alone.
    tempfile::Builder::new()
        .make_in(file.parent().unwrap_or(&file), |path| fs::File::create_new(path))
        .with_context(|| format!("cannot write {}", file.display()))
}
