//! Real runs of an approach. An input is given as words, with `/` for a line end.

use anyhow::{ensure, Result};
use code::problem::AnyProblem;

use super::markup;

/// The command that runs `approach` on `input`, or on the sample if there is none, and all
/// that it prints.
pub fn console(
    problem: &dyn AnyProblem,
    approach: &str,
    input: &[&str],
) -> Result<String> {
    let known = problem.approaches().iter().any(|known| known.name == approach);
    ensure!(known, "there is no such approach");
    let name = problem.statement().name;
    let example = format!("cargo run --example {name} -- --approach {approach}");
    let text = text(problem, input);
    let command = match text.trim_end() {
        _ if input.is_empty() => format!("{example} --sample"),
        lines if lines.contains('\n') => {
            format!("printf '{}' | {example}", text.escape_default())
        }
        line => format!("echo {line} | {example}"),
    };
    let output = problem.run(approach, &mut text.as_bytes());
    Ok(markup::console(
        &command,
        &output.unwrap_or_else(|error| format!("error: {error}\n")),
    ))
}

/// The default approach's answer, for use inside a sentence.
pub fn answer(problem: &dyn AnyProblem, input: &[&str]) -> Result<String> {
    let output =
        problem.run(problem.default_approach(), &mut text(problem, input).as_bytes())?;
    Ok(figures::text::joined(output.lines(), ", "))
}

fn text(problem: &dyn AnyProblem, input: &[&str]) -> String {
    match input {
        [] => problem.statement().samples[0].0.to_owned(),
        _ => input.split(|&word| word == "/").map(judge::kit::line).collect(),
    }
}
