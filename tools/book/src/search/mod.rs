//! Gives the search box readable text.
//!
//! mdBook would index each formula three times over, the labels of every picture, and the hidden
//! lines of every listing. So it indexes nothing, and the sections are read from the finished
//! pages. `theme/scripts/search.js` builds the index from them in the browser.

mod text;

use std::collections::BTreeMap;
use std::fs::OpenOptions;
use std::io::Write;

use anyhow::{Context, Result};
use mdbook_driver::config::Config;
use scraper::{ElementRef, Html, Selector};
use serde::Serialize;
use serde_json::json;

use crate::site::{escape, Site};

/// A heading and what follows it, in the form that mdBook's search box shows.
#[derive(Serialize)]
struct Section {
    id: String,
    title: String,
    body: String,
    /// HTML, unlike the rest.
    breadcrumbs: String,
    #[serde(skip)]
    address: String,
}

/// Has mdBook write its search box with an empty index.
pub fn leave_index_empty(config: &mut Config) -> Result<()> {
    // Every chapter's path starts with the empty path.
    config.set("output.html.search.chapter", json!({"": {"enable": false}}))
}

/// Adds the sections of every chapter to the empty index.
pub fn fill_index(site: &Site) -> Result<()> {
    let mut sections = Vec::new();
    for address in &site.chapters {
        let page = site.pages.get(address).context("a chapter has no page")?;
        add_sections(address, page, &mut sections);
    }
    let urls: Vec<&str> = sections.iter().map(|each| each.address.as_str()).collect();
    let docs: BTreeMap<usize, &Section> = sections.iter().enumerate().collect();
    let script = format!(
        "\nwindow.search.doc_urls = {};\nwindow.search.index.documentStore.docs = {};\n",
        json!(urls),
        json!(docs)
    );
    let index = site.folder.join("searchindex.js");
    let mut file = OpenOptions::new().append(true).open(index)?;
    Ok(file.write_all(script.as_bytes())?)
}

fn add_sections(address: &str, page: &Html, sections: &mut Vec<Section>) {
    let blocks = Selector::parse("main > *").unwrap();
    let blocks: Vec<ElementRef> = page.select(&blocks).collect();
    let mut page_title = None;
    for section in blocks.chunk_by(|_, next| !is_heading(next)) {
        let (heading, body) = section.split_at(usize::from(is_heading(&section[0])));
        let title = text::of(heading);
        let breadcrumbs = match &page_title {
            Some(page_title) => format!("{page_title} » {title}"),
            None if heading.is_empty() => address.to_owned(),
            None => page_title.insert(title.clone()).clone(),
        };
        let fragment = heading.first().and_then(|heading| heading.attr("id"));
        sections.push(Section {
            id: sections.len().to_string(),
            title,
            body: text::of(body),
            breadcrumbs: escape(&breadcrumbs),
            address: format!("{address}#{}", fragment.unwrap_or_default()),
        });
    }
}

fn is_heading(element: &ElementRef) -> bool {
    matches!(element.value().name(), "h1" | "h2" | "h3")
}
