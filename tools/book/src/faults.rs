//! Gathers what is wrong with the book, so that one run reports all of it.

use std::fmt::Display;

use anyhow::{ensure, Result};
use mdbook_preprocessor::book::Chapter;

#[derive(Default)]
pub struct Faults(Vec<String>);

impl Faults {
    pub fn add(&mut self, place: impl Display, cause: impl Display) {
        self.0.push(format!("{place}: {cause}"));
    }

    pub fn add_in(
        &mut self,
        chapter: &Chapter,
        causes: impl IntoIterator<Item = String>,
    ) {
        let path = chapter.source_path.clone().unwrap_or_default();
        for cause in causes {
            self.add(path.display(), cause);
        }
    }

    pub fn into_result(self) -> Result<()> {
        let list = self.0.join("\n  ");
        ensure!(self.0.is_empty(), "the book has faults:\n  {list}");
        Ok(())
    }
}

/// The start of `text` on one line: enough to find it in a chapter.
pub fn excerpt(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().take(30).collect();
    words.join(" ").chars().take(70).collect()
}
