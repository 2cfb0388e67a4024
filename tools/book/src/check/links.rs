//! Every link must lead somewhere, and everything that a page loads must be part of the site.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::sync::LazyLock;

use anyhow::{bail, ensure, Context, Result};
use percent_encoding::percent_decode_str;
use regex::Regex;
use scraper::{ElementRef, Html};

use crate::faults::Faults;
use crate::site::Site;

static REMOTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(//|[a-zA-Z][a-zA-Z0-9+.-]*:)").unwrap());
static CSS_ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?:url\(\s*["']?|@import\s*["'])([^"')]+)"#).unwrap());

#[derive(Clone, Copy)]
enum Reference<'a> {
    /// The reader may follow it.
    Link(&'a str),
    /// The browser fetches it unasked.
    Resource(&'a str),
}

/// Checks the references of every page and style sheet.
pub fn links(site: &Site) -> Result<()> {
    let targets = Targets::of(site);
    let mut faults = Faults::default();
    let mut check = |file: &str, references: Vec<Reference>| {
        for reference in references {
            if let Err(cause) = targets.check(file, reference) {
                faults.add(file, cause);
            }
        }
    };
    for (file, page) in &site.pages {
        check(file, elements(page).flat_map(references).collect());
    }
    for file in site.files.iter().filter(|file| file.ends_with(".css")) {
        let css = fs::read_to_string(site.folder.join(file))?;
        check(file, css_references(&css).collect());
    }
    faults.into_result()
}

fn elements(page: &Html) -> impl Iterator<Item = ElementRef<'_>> {
    page.root_element().descendent_elements()
}

fn references(element: ElementRef<'_>) -> Vec<Reference<'_>> {
    let tag = element.value().name();
    let mut found = Vec::new();
    for (attribute, value) in element.value().attrs() {
        match attribute {
            "href" if tag == "a" => found.push(Reference::Link(value)),
            "href" | "src" | "poster" | "data" => found.push(Reference::Resource(value)),
            "srcset" => {
                let candidates = value.split(',');
                let addresses =
                    candidates.filter_map(|each| each.split_whitespace().next());
                found.extend(addresses.map(Reference::Resource));
            }
            "style" if value.contains("url(") => found.extend(css_references(value)),
            _ => {}
        }
    }
    if tag == "style" {
        found.extend(element.text().flat_map(css_references));
    }
    found
}

fn css_references(css: &str) -> impl Iterator<Item = Reference<'_>> {
    let addresses = CSS_ADDRESS.captures_iter(css).map(|found| found.extract().1);
    addresses.map(|[address]| Reference::Resource(address))
}

/// Each file of the site, with the ids in it that a link can lead to.
struct Targets<'a>(HashMap<&'a str, HashSet<&'a str>>);

impl<'a> Targets<'a> {
    fn of(site: &'a Site) -> Self {
        let ids = |file| {
            let all = site.pages.get(file).into_iter().flat_map(elements);
            all.filter_map(|element| element.attr("id")).collect()
        };
        let files = site.files.iter();
        Self(files.map(|file| (file.as_str(), ids(file))).collect())
    }

    fn check(&self, from: &str, reference: Reference) -> Result<()> {
        match reference {
            Reference::Link(address) if REMOTE.is_match(address) => Ok(()),
            Reference::Resource(address) if address.starts_with("data:") => Ok(()),
            Reference::Resource(address) if REMOTE.is_match(address) => {
                bail!("`{address}` is loaded from the network")
            }
            Reference::Link(address) | Reference::Resource(address) => {
                match self.find(from, address) {
                    Err(cause) => bail!("broken link `{address}`: {cause}"),
                    found => found,
                }
            }
        }
    }

    fn find(&self, from: &str, address: &str) -> Result<()> {
        let (path, fragment) = address.split_once('#').unwrap_or((address, ""));
        let path = path.split_once('?').map_or(path, |(path, _query)| path);
        let file = resolve(from, &percent_decode_str(path).decode_utf8()?)?;
        let ids = self.0.get(file.as_str()).context("no such file")?;
        let id = percent_decode_str(fragment).decode_utf8()?;
        ensure!(id.is_empty() || ids.contains(&*id), "no such fragment");
        Ok(())
    }
}

/// Where `path` leads from the file `from`. It may not assume where the site's root is.
fn resolve(from: &str, path: &str) -> Result<String> {
    ensure!(!path.starts_with('/'), "the path must be relative");
    let mut parts: Vec<&str> = from.split('/').collect();
    if !path.is_empty() {
        parts.pop();
    }
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => ensure!(parts.pop().is_some(), "it leaves the site"),
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}
