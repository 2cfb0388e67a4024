//! `cargo run -p single -- PROBLEM APPROACH` prints one single file.

use std::io::Write;

use anyhow::{bail, Context, Result};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [problem, approach] = &arguments[..] else {
        bail!("usage: cargo run -p single -- PROBLEM APPROACH");
    };
    let file = single::bundle(problem, approach)?;
    let file = file.context("this approach needs more than the standard library")?;
    Ok(std::io::stdout().write_all(file.as_bytes())?)
}
