//! Every include must name a file, and an anchor if any, that exists.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{ensure, Context, Result};
use regex::Regex;

static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{\{\s*#(?:rustdoc_)?include\s+([^\s:}]+)(?::([^\s}]*))?").unwrap()
});
static MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(ANCHOR|ANCHOR_END):\s*([\w-]+)").unwrap());

/// What is wrong with the includes of a Markdown file, and of the Markdown files it includes.
pub fn includes(file: &Path) -> Result<Vec<String>> {
    let mut causes = Vec::new();
    let mut files = vec![file.canonicalize()?];
    let mut done = 0;
    while let Some(file) = files.get(done).cloned() {
        let markdown = fs::read_to_string(&file)?;
        for include in INCLUDE.captures_iter(&markdown) {
            let target = file.with_file_name("").join(&include[1]);
            if let Err(error) =
                check(&target, include.get(2).map(|anchor| anchor.as_str()))
            {
                let line = markdown[..include.get_match().start()].split('\n').count();
                let within = match done {
                    0 => String::new(),
                    _ => format!(" of {}", file.display()),
                };
                causes.push(format!("line {line}{within}: {}: {error:#}", &include[1]));
            } else if include[1].ends_with(".md")
                && !files.contains(&target.canonicalize()?)
            {
                files.push(target.canonicalize()?);
            }
        }
        done += 1;
    }
    Ok(causes)
}

fn check(target: &Path, anchor: Option<&str>) -> Result<()> {
    let text = fs::read_to_string(target).context("cannot be included")?;
    let Some(anchor) = anchor else {
        return Ok(());
    };
    ensure!(
        !anchor.chars().all(|c| c.is_ascii_digit() || c == ':'),
        "line numbers drift as the file changes; include by anchor"
    );
    let markers: Vec<&str> = MARKER
        .captures_iter(&text)
        .map(|marker| marker.extract().1)
        .filter_map(|[kind, name]| (name == anchor).then_some(kind))
        .collect();
    ensure!(!markers.is_empty(), "no anchor `{anchor}`");
    ensure!(
        markers.chunks(2).all(|pair| pair == ["ANCHOR", "ANCHOR_END"]),
        "anchor `{anchor}` needs an ANCHOR and then an ANCHOR_END"
    );
    Ok(())
}
