//! `ladder stress`.

use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use clap::Args;
use code::problem::grouped;
use indicatif::ProgressBar;
use judge::stress::{recipes, Recipe};
use serde::Serialize;

use super::generate;
use crate::arguments::{seconds, Submission};
use crate::evidence::Evidence;
use crate::solution::Solution;
use crate::terminal::{self, counted, say, BOLD, GOOD};
use crate::trial::{Court, Question, Verdict};
use crate::warden::Wardens;

#[derive(Args)]
#[command(
    after_help = "This is not a sandbox: the solution runs with all your rights.\n\
                        Exit status: 0 no input failed; 1 one did; 2 could not run it."
)]
pub struct Options {
    #[command(flatten)]
    submission: Submission,
    /// How long to search. Shrinking may take as long again
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    seconds: Duration,
    /// Try no larger size, as for a solution to one subtask [default: the statement's]
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    /// The seed of the first input; each later one takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Default, Serialize)]
struct Report {
    problem: &'static str,
    /// How many inputs the search tried.
    tried: usize,
    largest_passed: Option<usize>,
    /// For each shape, the smallest input that took too much time or memory.
    over_limit: Vec<OverLimit>,
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct OverLimit {
    shape: &'static str,
    size: usize,
    verdict: Verdict,
    command: String,
}

#[derive(Serialize)]
struct Failure {
    /// Prints the input that was found, as it was before shrinking.
    command: String,
    shrunk: bool,
    #[serde(flatten)]
    evidence: Evidence,
}

struct Hunt<'a> {
    court: Court<'a>,
    solution: Solution,
    options: &'a Options,
    progress: ProgressBar,
}

/// Whether the solution passed every input.
pub fn run(options: &Options, wardens: &Wardens) -> Result<bool> {
    let Submission { problem: kit, solution, command, file_io, save, json, .. } =
        &options.submission;
    let smallest = kit.plan().smallest;
    let too_small = options.max_size.is_some_and(|size| size < smallest);
    ensure!(!too_small, "--max-size must be at least {smallest}");
    let hunt = Hunt {
        court: Court { wardens, kit: *kit, rules: options.submission.rules() },
        solution: Solution::new(wardens, solution.as_deref(), command, *file_io)?,
        options,
        progress: terminal::progress(),
    };
    let mut report = hunt.search()?;
    drop(hunt);

    if let Some(failure) = &mut report.failure {
        failure.evidence.save(
            &format!("{}-stress", report.problem),
            save.as_deref(),
            !json,
        )?;
    }
    match json {
        true => terminal::emit_json(&report)?,
        false => report.tell()?,
    }
    Ok(report.failure.is_none() && report.over_limit.is_empty())
}

impl Hunt<'_> {
    /// Tries inputs until one fails or the time is up. A solution that is merely slow on a
    /// shape is spared its larger sizes, and the search for a wrong answer goes on.
    fn search(&self) -> Result<Report> {
        let kit = self.court.kit;
        let mut report =
            Report { problem: kit.problem().statement().name, ..Report::default() };
        let deadline = Instant::now() + self.options.seconds;
        for recipe in recipes(kit, self.options.seed) {
            let Recipe { shape, size, .. } = recipe;
            let is_beyond = |over: &OverLimit| over.shape == shape && over.size <= size;
            let too_large = self.options.max_size.is_some_and(|most| size > most);
            if too_large || report.over_limit.iter().any(is_beyond) {
                continue;
            }
            report.tried += 1;
            self.progress
                .set_message(format!("input {}: {shape}, size {size}", report.tried));
            let command = generate::command(kit, recipe);
            match self.failure_on(recipe.input(kit))? {
                None => report.largest_passed = report.largest_passed.max(Some(size)),
                // At a tiny size even brute force is quick, so there it is a fault like any other.
                Some(Evidence { verdict, .. })
                    if verdict.is_about_cost() && size > kit.plan().tiny =>
                {
                    report.over_limit.retain(|over| over.shape != shape);
                    report.over_limit.push(OverLimit { shape, size, verdict, command });
                }
                Some(found) => {
                    let smaller = self.shrink(&found)?;
                    let shrunk = smaller.is_some();
                    let evidence = smaller.unwrap_or(found);
                    report.failure = Some(Failure { command, shrunk, evidence });
                    break;
                }
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        report.over_limit.sort_by_key(|over| over.size);
        Ok(report)
    }

    fn failure_on(&self, input: String) -> Result<Option<Evidence>> {
        let question = Question::solved(self.court.kit, input)?;
        let outcome = self.court.try_on(&self.solution, &question)?;
        Ok((outcome.verdict != Verdict::Accepted)
            .then(|| Evidence::new(question, outcome)))
    }

    /// The simplest input that earns the same verdict, if any is simpler than the one `found`.
    fn shrink(&self, found: &Evidence) -> Result<Option<Evidence>> {
        let deadline = Instant::now() + self.options.seconds;
        let mut simplest = Ok(None);
        self.court.kit.shrink(found.input(), &mut |input| {
            if Instant::now() >= deadline {
                return None;
            }
            self.progress
                .set_message(format!("shrinking: {}", counted(input.len(), "byte")));
            match self.failure_on(input.to_owned()) {
                Ok(Some(evidence)) if evidence.verdict == found.verdict => {
                    simplest = Ok(Some(evidence));
                    Some(true)
                }
                Ok(_) => Some(false),
                Err(error) => {
                    simplest = Err(error);
                    None
                }
            }
        });
        simplest
    }
}

impl Report {
    fn tell(&self) -> Result<()> {
        let tried = counted(self.tried, "input");
        let largest = grouped(self.largest_passed.unwrap_or(0) as u64);
        if let Some(Failure { command, shrunk, evidence }) = &self.failure {
            let sequel = if *shrunk { ", and shrank it" } else { "" };
            say(format!("Found a failure after {tried}{sequel}.\n\n{evidence}\n"))?;
            let which = if *shrunk { "The input before shrinking" } else { "The input" };
            return say(format!("{which}:\n  {BOLD}{command}{BOLD:#}"));
        }
        let Some(first) = self.over_limit.first() else {
            return say(format!(
                "{GOOD}No failure{GOOD:#} in {tried}, up to size {largest}."
            ));
        };
        say(format!("No wrong answer in {tried}, but these broke a limit:\n"))?;
        for OverLimit { verdict, command, .. } in &self.over_limit {
            let style = verdict.style();
            say(format!("  {style}{:12}{style:#}  {command}", verdict.words()))?;
        }
        say(format!("\nTo leave such sizes out, add --max-size {}.", first.size - 1))
    }
}
