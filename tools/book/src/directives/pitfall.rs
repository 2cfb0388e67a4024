//! The folded part of a pitfall: the input that breaks it, and then the chapter's explanation.

use anyhow::{Context, Result};
use code::problem::AnyProblem;

use super::lab;
use super::markup::side_by_side;

pub const CLOSE: &str = "</details>";

pub fn open(problem: &dyn AnyProblem, name: &str, labs: bool) -> Result<String> {
    let pitfall = problem.pitfalls().into_iter().find(|pitfall| pitfall.name == name);
    let input = pitfall.context("there is no such pitfall")?.exposed_by;
    let wrong = problem.run_pitfall(name, &mut input.as_bytes())?;
    let right = problem.run(problem.default_approach(), &mut input.as_bytes())?;
    let problem = problem.statement().name;
    let lab = if labs { lab::break_it(problem, name)? } else { String::new() };
    Ok(format!(
        "{lab}<details class=\"pitfall\" data-problem=\"{problem}\" data-pitfall=\"{name}\">\n\
         <summary>What breaks it</summary>\n{}",
        side_by_side(&[
            ("Input", input),
            ("It prints", &wrong),
            ("Right answer", &right)
        ])
    ))
}
