//! Reads the user's files as people save them, and writes beside them without harm.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{ensure, Context, Result};

/// Far more than any input or output within a statement's limits.
pub const MOST_BYTES: u64 = 256 << 20;

/// All of `source`, or `None` if it is longer than [`MOST_BYTES`].
pub fn bounded(source: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= MOST_BYTES).then_some(bytes))
}

/// The text of the file at `path`, in its [`plain`] form.
pub fn read(path: &Path) -> Result<String> {
    let bytes = File::open(path).map(code::cli::decoded).and_then(bounded);
    let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.is_some(), "{} is over {} MiB", path.display(), MOST_BYTES >> 20);
    Ok(plain(&String::from_utf8_lossy(&bytes.unwrap_or_default())))
}

/// `text` as a contest would hand it over: ordinary spaces, and a bare newline after each line.
fn plain(text: &str) -> String {
    const CTRL_Z: char = '\u{1a}';
    let text = text.trim_end().strip_suffix(CTRL_Z).unwrap_or(text);
    let mut plain = text.replace("\r\n", "\n").replace('\r', "\n");
    if !plain.is_ascii() {
        plain = plain.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
    }
    if !plain.is_empty() && !plain.ends_with('\n') {
        plain.push('\n');
    }
    plain
}

/// Whether writing `text` to `path` would destroy something.
pub fn is_taken(path: &Path, text: &str) -> bool {
    let same_length = path.metadata().is_ok_and(|file| file.len() == text.len() as u64);
    let same = same_length && fs::read(path).is_ok_and(|held| held == text.as_bytes());
    path.symlink_metadata().is_ok() && !same
}

/// Makes sure that `path` holds `text`, and fails if it holds anything else.
pub fn create(path: &Path, text: &str) -> Result<()> {
    if path.exists() && !is_taken(path, text) {
        return Ok(());
    }
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .with_context(|| format!("cannot make the folder {}", path.display()))
}

/// A new private folder, removed when it is dropped.
pub fn scratch() -> Result<tempfile::TempDir> {
    let folder = tempfile::Builder::new().prefix("ladder-").tempdir();
    folder.context("cannot make a temporary folder")
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn saved_text_becomes_plain() {
        assert_eq!(plain("1\u{a0}2\r\n3\u{3000}4\r\n\u{1a}"), "1 2\n3 4\n");
        assert_eq!(plain("1\r2"), "1\n2\n");
        assert_eq!(plain(""), "");
    }
}
