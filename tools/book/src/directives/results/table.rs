//! Measurements as tables.

use anyhow::{Context, Result};
use code::problem::{compact, AnyProblem};
use figures::text;
use judge::measurements::{memory, time, Reason, Results, Role, Series};

use super::super::markup::typeset;
use super::{label, mark, measured_size, results, size_counts};

/// Each solution's score, its time at `sizes`, and its memory at the last of them.
pub fn table(problem: &str, sizes: &[&str]) -> Result<String> {
    let results = results(problem)?;
    let sizes = sizes.iter().map(|size| measured_size(results, size));
    let sizes = sizes.collect::<Result<Vec<_>>>()?;
    let last = *sizes.last().context("a table needs a size")?;

    let mut headings = vec!["Solution".to_owned(), "Score:".to_owned()];
    headings.extend(sizes.iter().map(|&size| typeset(&compact(size as u64)) + ":"));
    headings.push("Memory:".to_owned());
    let rows = results.series.iter().enumerate().map(|(index, series)| {
        let name = format!("{} · {}", mark(index, series), label(series));
        let mut row = vec![name, series.score.to_string()];
        row.extend(sizes.iter().map(|&size| cell(series, size)));
        row.push(series.at(last).map_or("–".into(), |point| memory(point.peak_kib)));
        row
    });
    let table =
        text::table(&headings.iter().map(String::as_str).collect::<Vec<_>>(), rows);
    let method = method(problem, results)?;
    Ok(format!("<div class=\"results\">\n\n{table}\n{method}\n\n</div>"))
}

fn cell(series: &Series, size: usize) -> String {
    match (series.at(size), series.stop) {
        (Some(point), _) => time(point.milliseconds),
        (None, Some(stop))
            if stop.size == size || stop.reason == Reason::PastCapacity =>
        {
            stop.reason.in_a_word()
        }
        (None, _) => "–".to_owned(),
    }
}

fn method(problem: &str, Results { machine, shape, .. }: &Results) -> Result<String> {
    Ok(format!(
        "Processor time by size ({}) on inputs of shape `{shape}`, and peak memory at the last \
         size. Measured on {}, with {} and {}. \
         [How to read and repeat it](introduction.md#reading-the-results).",
        size_counts(problem)?, machine.processor, machine.rust_compiler, machine.cpp_compiler
    ))
}

/// The score of every rung of every problem that has subtasks.
pub fn scoreboard() -> Result<String> {
    let has_tiers = |problem: &&&dyn AnyProblem| problem.subtasks().len() > 1;
    let rows = code::PROBLEMS.iter().filter(has_tiers).map(|problem| {
        let name = problem.statement().name;
        let rungs = results(name)?.series.iter().filter(|one| one.role == Role::Approach);
        let scores = rungs.map(|one| format!("{}\u{a0}**{}**", one.name, one.score));
        Ok(vec![format!("`{name}`"), text::joined(scores, " · ")])
    });
    let rows = rows.collect::<Result<Vec<_>>>()?;
    Ok(text::table(&["Problem", "Each approach, and its score"], rows))
}
