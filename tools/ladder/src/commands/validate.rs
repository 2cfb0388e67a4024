//! `ladder validate`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use code::toolbox::scanner::Error;

use crate::arguments::{problem, Kit};
use crate::files;
use crate::terminal::{say, tell, BAD, GOOD};

#[derive(Args)]
#[command(after_help = "Exit status: 0 valid; 1 not valid; 2 could not read it.")]
pub struct Options {
    #[arg(value_parser = problem())]
    problem: Kit,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<bool> {
    let source = code::cli::open(options.file.as_deref())?;
    let subtask = match files::bounded(source).context("cannot read the input")? {
        Some(input) => easiest_subtask(options.problem, &input),
        None => Err(format!("it is over {} MiB", files::MOST_BYTES >> 20)),
    };
    match &subtask {
        Ok(100) => say(format!("{GOOD}valid{GOOD:#}"))?,
        Ok(percent) => {
            say(format!("{GOOD}valid{GOOD:#}, and within the {percent}% subtask"))?
        }
        Err(cause) => tell(format!("{BAD}not valid:{BAD:#} {cause}")),
    }
    Ok(subtask.is_ok())
}

/// The percentage of the first subtask that `input` keeps to, or why it keeps to none.
fn easiest_subtask(kit: Kit, input: &[u8]) -> Result<u32, String> {
    let mut last_breach = String::new();
    for tier in kit.problem().subtasks() {
        let breach = kit.problem().breach(tier.percent, &mut &input[..]);
        match breach.map_err(|error: Error| error.to_string())? {
            Some(breach) => last_breach = breach,
            None => return Ok(tier.percent),
        }
    }
    Err(last_breach)
}
