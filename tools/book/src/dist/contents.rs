//! The PDF's title page and table of contents.

use std::collections::HashMap;

use anyhow::{Context, Result};
use scraper::{Html, Selector};

use crate::site::escape;

/// The page on which each id stands.
pub type PageNumbers = HashMap<String, usize>;

pub struct FrontMatter {
    title_page: String,
    headings: Vec<Heading>,
}

struct Heading {
    tag: String,
    id: String,
    html: String,
}

impl FrontMatter {
    /// Takes the title, the description and the headings from mdBook's `print.html`.
    pub fn of(print_page: &str) -> Result<Self> {
        let page = Html::parse_document(print_page);
        let find = |selector| -> Vec<_> {
            page.select(&Selector::parse(selector).unwrap()).collect()
        };

        let title = find(".menu-title").pop().context("no title")?.inner_html();
        let description = find("meta[name=description]").pop();
        let description = description.and_then(|meta| meta.attr("content"));
        let description = escape(description.unwrap_or_default());

        let links = find("main > :is(h1, h2) > a.header").into_iter();
        let headings = links.filter_map(|link| {
            let heading = link.parent()?.value().as_element()?;
            Some(Heading {
                tag: heading.name().to_owned(),
                id: heading.id()?.to_owned(),
                html: link.inner_html(),
            })
        });
        Ok(Self {
            title_page: format!(
                r#"<div class="title-page"><strong>{title}</strong>{description}</div>"#
            ),
            headings: headings.collect(),
        })
    }

    /// A heading that `pages` lacks gets a blank of the same width as a number.
    pub fn html(&self, pages: &PageNumbers) -> String {
        let entry = |Heading { tag, id, html }: &Heading| {
            let page = pages.get(id).map(usize::to_string).unwrap_or_default();
            format!(
                r##"<a class="{tag}" href="#{id}"><span>{html}</span><span class="leader"></span><span class="page-number">{page}</span></a>"##
            )
        };
        let entries: String = self.headings.iter().map(entry).collect();
        let title_page = &self.title_page;
        format!(r#"{title_page}<nav class="contents"><h1>Contents</h1>{entries}</nav>"#)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.headings.iter().map(|heading| heading.id.as_str())
    }
}
