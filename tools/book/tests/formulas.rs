//! Markdown leaves formulas alone, wherever they stand.

mod common;

use std::fs;

use common::Sample;
use scraper::{Html, Selector};

/// The TeX that KaTeX recorded for each formula of the page.
fn formulas(sample: &Sample) -> Vec<String> {
    let page = fs::read_to_string(sample.build().unwrap().join("part/one.html")).unwrap();
    let annotation = Selector::parse("annotation").unwrap();
    Html::parse_document(&page)
        .select(&annotation)
        .map(|element| element.text().collect::<String>().trim().to_owned())
        .collect()
}

#[test]
fn punctuation_survives() {
    let tex = [r"a*b*c", r"{x}_{i} + {y}_{j}", r"\{f'[1](2)\}", r"a--b..."];
    let sample = Sample::with(&tex.map(|tex| format!("${tex}$")).join(" and "));
    assert_eq!(formulas(&sample), tex);
    assert_eq!(formulas(&sample), tex, "from the cache");
}

#[test]
fn a_bar_does_not_end_a_table_cell() {
    let sample = Sample::with("| size | cost |\n|---|---|\n| $|S|$ | $2^n$ |");
    assert_eq!(formulas(&sample), ["|S|", "2^n"]);
}

#[test]
fn the_margin_of_a_blockquote_is_not_part_of_a_formula() {
    let sample = Sample::with("> **Lemma.**\n> $$\n> a\n> > b\n> $$\n\n$$\nc\n> d\n$$");
    assert_eq!(formulas(&sample), ["a > b", "c > d"]);
}

#[test]
fn punctuation_is_tied_to_the_formula_before_it() {
    let sample = Sample::with("So ($x$), and $y$,$z$ too.");
    let page = fs::read_to_string(sample.build().unwrap().join("part/one.html")).unwrap();
    assert!(page.contains("</span>),</span> and "));
    assert_eq!(page.matches(r#"<span class="tied">"#).count(), 2);
    assert_eq!(formulas(&sample), ["x", "y", "z"]);
}
