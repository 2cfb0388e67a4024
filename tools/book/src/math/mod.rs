//! Sets the formulas, with mdbook-katex's settings and scanner and its copy of KaTeX.
//!
//! Its own preprocessor is not used, because that one keeps a bad formula as text, ignores a bad
//! setting, and lets Markdown reinterpret what goes into a formula and what comes out.

mod markdown;
mod typesetter;

use anyhow::{ensure, Context, Result};
use mdbook_katex::cfg::KatexConfig;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use serde_json::{Map, Value};

use crate::faults::{excerpt, Faults};
use markdown::Piece;
use typesetter::Typesetter;

/// Replaces `$...$` and `$$...$$` with HTML.
pub struct Math;

impl Preprocessor for Math {
    fn name(&self) -> &str {
        "katex"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let config =
            settings(&context.config).context("book.toml: [preprocessor.katex]")?;
        let mut typesetter = Typesetter::new(&config, &context.root)?;
        let mut faults = Faults::default();
        book.for_each_chapter_mut(|chapter| {
            match set_chapter(&chapter.content, &config, &mut typesetter) {
                Ok(content) => chapter.content = content,
                Err(causes) => faults.add_in(chapter, causes),
            }
        });
        typesetter.save()?;
        faults.into_result()?;
        Ok(book)
    }
}

fn settings(config: &Config) -> Result<KatexConfig> {
    const KEY: &str = "preprocessor.katex";
    const READ_BY_MDBOOK: [&str; 5] =
        ["command", "before", "after", "renderers", "optional"];

    let known = serde_json::to_value(KatexConfig::default())?;
    for name in config.get::<Map<String, Value>>(KEY)?.unwrap_or_default().keys() {
        let is_known =
            known.get(name).is_some() || READ_BY_MDBOOK.contains(&name.as_str());
        ensure!(is_known, "unknown setting `{name}`");
    }
    let settings: KatexConfig = config.get(KEY)?.unwrap_or_default();
    let outputs = ["html", "mathml", "htmlAndMathml"];
    ensure!(
        outputs.contains(&settings.output.as_str()),
        "`output` must be one of {outputs:?}"
    );
    ensure!(settings.throw_on_error, "`throw-on-error` must stay on");
    Ok(settings)
}

fn set_chapter(
    source: &str,
    config: &KatexConfig,
    typesetter: &mut Typesetter,
) -> Result<String, Vec<String>> {
    let pieces = markdown::split(source, config).map_err(|cause| vec![cause])?;
    typesetter.set_all(pieces.iter().filter_map(Piece::formula));

    let mut content = String::new();
    let mut causes = Vec::new();
    for piece in &pieces {
        match piece {
            Piece::Text(text) => content.push_str(text),
            Piece::Formula(formula, punctuation) => match typesetter.html(formula) {
                Ok(html) => content.push_str(&markdown::embed(html, punctuation)),
                Err(why) => {
                    causes.push(format!("bad formula `{}`: {why}", excerpt(&formula.tex)))
                }
            },
        }
    }
    if causes.is_empty() {
        Ok(content)
    } else {
        Err(causes)
    }
}
