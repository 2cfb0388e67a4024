//! Prints the book through Chromium.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use hayro_syntax::object::{Array, Dict};
use hayro_syntax::Pdf;
use percent_encoding::percent_decode;

use super::contents::{FrontMatter, PageNumbers};

/// Prints the site to `destination`, with a title page, contents and bookmarks.
pub fn write_pdf(site: &Path, chromium: &Path, destination: &Path) -> Result<()> {
    let print_page = fs::read_to_string(site.join("print.html"))?;
    let front_matter = FrontMatter::of(&print_page)?;
    let print_with = |pages: &PageNumbers| {
        let opening = format!("<main>{}", front_matter.html(pages));
        print(&print_page.replacen("<main>", &opening, 1), site, chromium)
    };

    // Chromium cannot fill in the page that a link leads to, so a draft finds that out.
    let pages = page_numbers(print_with(&PageNumbers::new())?)?;
    for id in front_matter.ids() {
        ensure!(pages.contains_key(id), "the PDF lacks the heading #{id}");
    }
    let pdf = print_with(&pages)?;
    ensure!(
        page_numbers(pdf.clone())? == pages,
        "numbering the contents moved the pages"
    );
    fs::create_dir_all(destination.with_file_name(""))?;
    Ok(fs::write(destination, pdf)?)
}

fn print(html: &str, site: &Path, chromium: &Path) -> Result<Vec<u8>> {
    // The page has to lie beside the styles and fonts that it names.
    let page =
        tempfile::Builder::new().prefix("print").suffix(".html").tempfile_in(site)?;
    fs::write(&page, html)?;
    let scratch = tempfile::tempdir()?;
    let pdf = scratch.path().join("book.pdf");

    let output = Command::new(chromium)
        .args(["--headless", "--no-pdf-header-footer"])
        .arg("--generate-pdf-document-outline")
        .args(is_root(scratch.path())?.then_some("--no-sandbox"))
        .arg(option("--user-data-dir=", &scratch.path().join("profile")))
        .arg(option("--print-to-pdf=", &pdf))
        .arg(page.path())
        .output()
        .with_context(|| {
            let name = chromium.display();
            format!("could not run `{name}`; name Chromium or Chrome with --chromium")
        })?;
    ensure!(
        output.status.success() && pdf.is_file(),
        "{} printed no PDF ({})\n{}",
        chromium.display(),
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(fs::read(pdf)?)
}

fn option(name: &str, value: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), value.as_os_str()])
}

/// Whether root made this file. Chromium will not start as root with its sandbox on.
#[cfg(unix)]
fn is_root(own_file: &Path) -> Result<bool> {
    Ok(std::os::unix::fs::MetadataExt::uid(&own_file.metadata()?) == 0)
}

#[cfg(not(unix))]
fn is_root(_own_file: &Path) -> Result<bool> {
    Ok(false)
}

/// Chromium lists every id that a link leads to, with its page, in the catalogue's `Dests`.
fn page_numbers(bytes: Vec<u8>) -> Result<PageNumbers> {
    let read = || {
        let pdf = Pdf::new(bytes).ok()?;
        let page_objects = pdf.pages().iter().map(|page| page.raw().obj_id());
        let numbers: HashMap<_, usize> = page_objects.zip(1..).collect();
        let catalogue: Dict = pdf.xref().get(pdf.xref().root_id())?;
        let destinations: Dict = catalogue.get("Dests")?;

        let mut pages = PageNumbers::new();
        for name in destinations.keys() {
            let place: Array = destinations.get(&name)?;
            let page = place.raw_iter().next()?.as_obj_ref()?;
            let id = percent_decode(&name).decode_utf8_lossy().into_owned();
            pages.insert(id, *numbers.get(&Some(page.into()))?);
        }
        Some(pages)
    };
    read().context("could not read the page numbers from Chromium's PDF")
}
