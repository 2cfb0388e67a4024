//! `cargo run --release -p scanner-bench` rewrites the timings that the chapters on reading quote.
//!
//! Each line of the file is a name and its cells, with tabs between. Times are nanoseconds for
//! each number.

mod printing;
mod reading;

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use sysinfo::{CpuRefreshKind, System};

const FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../figures/src/scanner/timings.tsv");

/// Too many numbers for the processor to learn their lengths by heart.
const COUNT: usize = 200_000;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "timings need --release");
    let lines = [vec![machine()?], reading::rows()?, printing::rows()?].concat();
    let text = lines.join("\n") + "\n";
    fs::write(FILE, &text).context(FILE)?;
    print!("{text}");
    Ok(())
}

fn machine() -> Result<String> {
    let mut system = System::new()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let processor = system.cpus().first().context("the processor is unknown")?.brand();
    let version = Command::new("rustc").arg("--version").output()?.stdout;
    let version = String::from_utf8(version)?;
    let compiler = version.split(" (").next().unwrap_or_default();
    Ok(format!("machine\t{}\t{}", processor.trim(), compiler.trim()))
}

/// The quickest of many runs of `work` on [`COUNT`] numbers. Other programs only ever add time.
fn time(mut work: impl FnMut()) -> String {
    let (start, mut best) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_millis(500) {
        let run = Instant::now();
        work();
        best = best.min(run.elapsed());
    }
    format!("{:.2}", best.as_secs_f64() * 1e9 / COUNT as f64)
}
