//! Scores, times and plots, all from `measurements.json`. `docs/measurements.md` has the method.

mod easel;
mod plot;
mod table;

use std::sync::LazyLock;

use anyhow::{bail, Context, Result};
use code::problem::grouped;
use judge::measurements::{memory, time, Measurements, Point, Results, Role, Series};

pub use plot::plot;
pub use table::{scoreboard, table};

static MEASUREMENTS: LazyLock<serde_json::Result<Measurements>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../../measurements.json"))
});

/// A score, a time, a memory or a ratio of times, for use inside a sentence.
pub fn quote(kind: &str, problem: &str, words: &[&str]) -> Result<String> {
    let results = results(problem)?;
    let point = |name, size| point(results, name, size);
    Ok(match (kind, words) {
        ("score", &[name]) => series(results, name)?.score.to_string(),
        ("time", &[name, size]) => time(point(name, size)?.milliseconds),
        ("memory", &[name, size]) => memory(point(name, size)?.peak_kib),
        ("ratio", &[above, below, size]) => {
            ratio(point(above, size)?.milliseconds / point(below, size)?.milliseconds)
        }
        _ => bail!("the wrong arguments for this directive"),
    }
    .replace(' ', "\u{a0}"))
}

fn results(problem: &str) -> Result<&'static Results> {
    match &*MEASUREMENTS {
        Ok(all) => all.problems.get(problem).with_context(|| {
            format!("run `cargo ladder bench {problem} --save measurements.json` first")
        }),
        Err(error) => bail!("measurements.json: {error}"),
    }
}

/// What the sizes of `problem` count, such as "cities".
fn size_counts(problem: &str) -> Result<&'static str> {
    Ok(judge::find(problem).context("there is no such problem")?.plan().size_counts)
}

fn series<'a>(results: &'a Results, name: &str) -> Result<&'a Series> {
    results.series(name).with_context(|| format!("`{name}` has not been measured"))
}

fn point<'a>(results: &'a Results, name: &str, size: &str) -> Result<&'a Point> {
    let point = series(results, name)?.at(measured_size(results, size)?);
    point.with_context(|| format!("`{name}` did not finish at size {size}"))
}

fn measured_size(results: &Results, word: &str) -> Result<usize> {
    let mut sizes = results.inputs.iter().map(|input| input.size);
    sizes
        .find(|size| size.to_string() == word)
        .with_context(|| format!("nothing was measured at size {word}"))
}

/// Two significant digits, which is all that a repeat of the measurement would agree on.
fn ratio(value: f64) -> String {
    if value < 9.95 {
        return format!("{value:.1}");
    }
    let unit = 10_u64.pow((value.round() as u64).ilog10() - 1);
    grouped((value / unit as f64).round() as u64 * unit)
}

/// What stands for a series in the plot: an approach's rung on the ladder, or C for the C++.
fn mark(index: usize, series: &Series) -> String {
    match series.role {
        Role::Rival => "C".to_owned(),
        Role::Approach | Role::Reader => (index + 1).to_string(),
    }
}

fn label(series: &Series) -> &str {
    match series.role {
        Role::Rival => "tuned C++",
        Role::Approach | Role::Reader => &series.name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_keep_two_digits() {
        let shown = [0.96, 2.34, 9.96, 14.4, 149.0, 12_600.0].map(ratio);
        assert_eq!(shown, ["1.0", "2.3", "10", "14", "150", "13,000"]);
    }

    #[test]
    fn the_file_has_exactly_the_approaches_and_sizes_of_today() {
        for kit in judge::KITS {
            let results = results(kit.problem().statement().name).unwrap();
            let approaches = kit.problem().approaches();
            let expected = approaches.iter().map(|one| one.name).chain(["rival"]);
            let names: Vec<&str> = results.series.iter().map(|one| &*one.name).collect();
            assert_eq!(names, expected.collect::<Vec<_>>());
            let sizes: Vec<_> = results.inputs.iter().map(|input| input.size).collect();
            assert_eq!(sizes, kit.plan().bench_sizes);
        }
    }

    #[test]
    fn what_was_not_measured_cannot_be_quoted() {
        let time = |size| quote("time", "circle", &["simulate", size]);
        assert!(time("2").unwrap().ends_with("ms"));
        assert!(time("3").is_err() && time("100").is_err());
        assert!(quote("score", "circle", &["guess"]).is_err());
    }
}
