//! Packs a built site for handing out: a zip to read offline, and a PDF.

mod contents;
mod pdf;

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::ZipWriter;

use crate::site::files_under;
pub use pdf::write_pdf;

/// What the zip, the folder inside it and the PDF are called.
pub const NAME: &str = "the-ladder";

/// Writes the site to `destination` as a zip that unpacks into one folder.
pub fn write_zip(site: &Path, destination: &Path) -> Result<()> {
    fs::create_dir_all(destination.with_file_name(""))?;
    let mut zip = ZipWriter::new(File::create(destination)?);
    for file in files_under(site)? {
        zip.start_file(format!("{NAME}/{file}"), SimpleFileOptions::default())?;
        io::copy(&mut File::open(site.join(file))?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}
