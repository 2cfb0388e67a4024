//! Runs KaTeX. It is JavaScript in an interpreter, so its output is kept from build to build.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;
use katex::Opts;
use mdbook_katex::cfg::KatexConfig;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Formula {
    pub tex: String,
    pub display: bool,
}

pub struct Typesetter {
    inline: Opts,
    display: Opts,
    cache_file: PathBuf,
    /// The last build's formulas. Those that this build does not ask for are forgotten.
    earlier: HashMap<Formula, String>,
    results: HashMap<Formula, Result<String, String>>,
}

impl Typesetter {
    pub fn new(config: &KatexConfig, root: &Path) -> Result<Self> {
        let macros = config.macros.as_ref().map(|file| fs::read(root.join(file)));
        let mut settings = DefaultHasher::new();
        (katex::KATEX_VERSION, format!("{config:?}"), macros.transpose()?)
            .hash(&mut settings);
        let cache_file =
            root.join(format!("target/formulas/{:016x}.json", settings.finish()));

        // A missing or damaged cache only costs time.
        let cached = fs::read(&cache_file).unwrap_or_default();
        let earlier: Vec<(Formula, String)> =
            serde_json::from_slice(&cached).unwrap_or_default();
        let (inline, display) = config.build_opts(root);
        Ok(Self {
            inline,
            display,
            cache_file,
            earlier: earlier.into_iter().collect(),
            results: HashMap::new(),
        })
    }

    pub fn set_all<'a>(&mut self, formulas: impl Iterator<Item = &'a Formula>) {
        let new: HashSet<&Formula> =
            formulas.filter(|formula| !self.results.contains_key(formula)).collect();
        let results: Vec<_> = new
            .into_par_iter()
            .map(|formula| (formula.clone(), self.set(formula)))
            .collect();
        self.results.extend(results);
    }

    /// The outcome for a formula that was given to [`Self::set_all`].
    pub fn html(&self, formula: &Formula) -> &Result<String, String> {
        &self.results[formula]
    }

    pub fn save(&self) -> Result<()> {
        let results = self.results.iter();
        let good: Vec<_> = results
            .filter_map(|(formula, html)| Some((formula, html.as_ref().ok()?)))
            .collect();
        fs::create_dir_all(self.cache_file.with_file_name(""))?;
        Ok(fs::write(&self.cache_file, serde_json::to_vec(&good)?)?)
    }

    fn set(&self, formula: &Formula) -> Result<String, String> {
        if let Some(html) = self.earlier.get(formula) {
            return Ok(html.clone());
        }
        let options = if formula.display { &self.display } else { &self.inline };
        katex::render_with_opts(&formula.tex, options)
            .map_err(|error| reason(&error.to_string()))
    }
}

/// KaTeX's own words, which arrive quoted inside the interpreter's error.
fn reason(error: &str) -> String {
    match error.split_once("KaTeX parse error: ") {
        Some((_, quoted)) => {
            let words = quoted.split(" at position").next().unwrap_or(quoted);
            words.trim_end_matches("\"))").replace(r"\\", r"\")
        }
        None => error.to_owned(),
    }
}
