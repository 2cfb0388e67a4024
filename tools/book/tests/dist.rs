//! The zip and the PDF.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use book::dist;
use common::Sample;
use zip::ZipArchive;

#[test]
fn the_zip_unpacks_into_one_folder() {
    let sample = Sample::with("$x$");
    let site = sample.build().unwrap();
    let zip = sample.root().join("dist/book.zip");
    dist::write_zip(&site, &zip).unwrap();

    let mut archive = ZipArchive::new(File::open(zip).unwrap()).unwrap();
    archive.extract(sample.root()).unwrap();
    for file in ["index.html", "part/one.html", "fonts/KaTeX_Main-Regular.woff2"] {
        let unpacked = fs::read(sample.root().join(dist::NAME).join(file)).unwrap();
        assert!(unpacked == fs::read(site.join(file)).unwrap(), "{file}");
    }
}

#[test]
fn a_missing_browser_is_named() {
    let sample = Sample::with("");
    let (browser, pdf) = (sample.root().join("gone"), sample.root().join("book.pdf"));
    let error = dist::write_pdf(&sample.build().unwrap(), &browser, &pdf).unwrap_err();
    assert!(error.to_string().contains("--chromium"), "{error}");
}

#[test]
#[ignore = "needs chromium and pdftotext"]
fn the_pdf_has_numbered_contents_and_hides_nothing() {
    let wide = "x + ".repeat(60);
    let sample = Sample::with(&format!(
        "## 货车 ahead\n\n<details><summary>Hint</summary>\n\nFolded.\n\n</details>\n\n\
         $${wide}98765$$\n\n```text\n{wide}43210\n```\n\n[Terms](../fonts/KATEX-LICENSE.txt)"
    ));
    let pdf = sample.root().join("book.pdf");
    let chromium = std::env::var_os("CHROMIUM").unwrap_or("chromium".into());
    dist::write_pdf(&sample.build().unwrap(), Path::new(&chromium), &pdf).unwrap();

    let mut pdftotext = Command::new("pdftotext");
    let output = pdftotext.arg("-layout").arg(&pdf).arg("-").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap().replace(' ', "");
    let pages: Vec<&str> = text.split('\u{c}').collect();
    for entry in ["Intro3", "Whoitisfor3", "One4", "货车ahead4"] {
        assert!(pages[1].contains(entry), "no `{entry}` in {}", pages[1]);
    }
    for shown in ["Folded.", "98765", "43210", "\n4\n"] {
        assert!(pages[3].contains(shown), "no `{shown}` in {}", pages[3]);
    }
    let source = String::from_utf8_lossy(&fs::read(pdf).unwrap()).into_owned();
    assert!(!source.contains("file://"), "the PDF links to this machine");
    for bookmark in ["/Title (One)", "/Title (Who it is for)"] {
        assert!(source.contains(bookmark), "no {bookmark}");
    }
}
