//! `ladder check`, which other judges can call as they would a checker written with testlib.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use judge::check::Verdict;

use crate::arguments::{problem, Kit};
use crate::files;
use crate::terminal::{harmless, tell};

const OK: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
pub const FAIL: u8 = 3;

#[derive(Args)]
#[command(after_help = "Exit status: 0 right; 1 wrong answer; 2 wrong format; \
                        3 the fault is not the output's.")]
pub struct Options {
    #[arg(value_parser = problem())]
    problem: Kit,
    /// The test's input
    input: PathBuf,
    /// What the solution printed
    output: PathBuf,
    /// One right answer
    answer: PathBuf,
}

pub fn run(options: &Options) -> ExitCode {
    let verdict = verdict(options)
        .unwrap_or_else(|error| Verdict::JudgeFault(format!("{error:#}")));
    let (status, message) = match verdict {
        Verdict::Accepted => (OK, "ok".to_owned()),
        Verdict::Wrong(reason) => (WRONG_ANSWER, format!("wrong answer {reason}")),
        Verdict::Malformed(reason) => {
            (WRONG_FORMAT, format!("wrong output format {reason}"))
        }
        Verdict::JudgeFault(reason) => (FAIL, format!("FAIL {reason}")),
    };
    tell(harmless(&message));
    ExitCode::from(status)
}

fn verdict(options: &Options) -> Result<Verdict> {
    let (input, answer) = (files::read(&options.input)?, files::read(&options.answer)?);
    Ok(match files::read(&options.output) {
        Ok(output) => options.problem.check(&input, &output, &answer),
        // As in testlib, an output that is missing is the solution's fault.
        Err(error) => Verdict::Malformed(format!("{error:#}")),
    })
}
