//! Measurements as a table for the terminal.

use code::problem::compact;
use judge::measurements::{memory, time, Machine, Results, Series};

use crate::arguments::Kit;
use crate::terminal::{counted, harmless, BOLD, DIM};

const WIDEST: usize = 100;

pub fn heading(machine: &Machine) -> String {
    let Machine { processor, cores, system, rust_compiler, cpp_compiler, .. } = machine;
    let cores = counted(*cores, "core");
    format!("{processor}, {cores}; {system}\n{rust_compiler}; {cpp_compiler}")
}

/// Two lines a solution, for time and memory, and a column a size. A wide table is folded.
pub fn results(kit: Kit, results: &Results) -> String {
    let names: Vec<String> =
        results.series.iter().map(|one| harmless(&one.name)).collect();
    let name_width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let sizes: Vec<usize> = results.inputs.iter().map(|input| input.size).collect();
    let label = |&size: &usize| compact(size as u64);
    let width = 2 + sizes.iter().map(|size| label(size).len()).fold(10, usize::max);
    let row = |cells: Vec<String>| {
        let line: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        line.trim_end().to_owned()
    };

    let mut table = format!(
        "\n{BOLD}{}{BOLD:#}: processor time and peak memory by size ({}), on shape {}",
        kit.problem().statement().name,
        kit.plan().size_counts,
        results.shape
    );
    let fitting = (WIDEST.saturating_sub(name_width + 7) / width).max(1);
    let folds = sizes.len().div_ceil(fitting).max(1);
    let mut parts: Vec<&[usize]> =
        sizes.chunks(sizes.len().div_ceil(folds).max(1)).collect();
    parts.resize(folds, &[]);
    for sizes in parts {
        let labels = row(sizes.iter().map(label).collect());
        table += &format!("\n\n{BOLD}{:name_width$}  score{labels}{BOLD:#}", "");
        for (name, series) in names.iter().zip(&results.series) {
            let (times, peaks) = sizes.iter().map(|&size| cell(series, size)).unzip();
            let (times, peaks) = (row(times), row(peaks));
            table += &format!("\n{name:name_width$}  {:5}{times}", series.score);
            if !peaks.is_empty() {
                table += &format!("\n{DIM}{:name_width$}       {peaks}{DIM:#}", "");
            }
        }
    }
    table
}

fn cell(series: &Series, size: usize) -> (String, String) {
    if let Some(point) = series.at(size) {
        return (time(point.milliseconds), memory(point.peak_kib));
    }
    let stop = series.stop.filter(|stop| stop.size == size);
    (stop.map(|stop| stop.reason.in_a_word()).unwrap_or_default(), String::new())
}
