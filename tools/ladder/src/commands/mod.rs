//! One module a subcommand.

pub mod bench;
pub mod check;
pub mod generate;
pub mod judge;
mod list;
pub mod stress;
pub mod validate;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use crate::arguments::Command;
use crate::terminal;
use crate::warden::{Wardens, SHORTCOMINGS};

pub fn run(command: Command) -> Result<ExitCode> {
    let holds = match command {
        Command::Solve { problem, options } => {
            return Ok(code::cli::run(problem.problem(), &options));
        }
        Command::Check(options) => return Ok(check::run(&options)),
        Command::Judge(options) => judge::run(&options, &wardens()?)?,
        Command::Stress(options) => stress::run(&options, &wardens()?)?,
        Command::Validate(options) => validate::run(&options)?,
        Command::List { problem } => done(list::run(problem))?,
        Command::Gen(options) => done(generate::one(&options))?,
        Command::Tests { problem, dir } => done(generate::suite(problem, &dir))?,
        Command::Bench(options) => done(bench::run(&options, &wardens()?))?,
        Command::Completions { shell } => done(completions(shell))?,
    };
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A command that gives no verdict succeeds by finishing.
fn done(result: Result<()>) -> Result<bool> {
    result.map(|()| true)
}

fn wardens() -> Result<Wardens> {
    if let Some(shortcomings) = SHORTCOMINGS {
        terminal::note(shortcomings);
    }
    Wardens::new()
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "ladder", &mut script);
    terminal::emit(&script)
}
