//! Real runs of the `ladder` command.

use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};

use super::markup;

/// What `cargo ladder` prints, given `arguments` at the project's root. It must exit with `status`.
///
/// `ladder` starts copies of itself to watch a solution, so it cannot be called as a function.
pub fn console(status: &str, arguments: &[&str]) -> Result<String> {
    let status: i32 = status.parse().context("the exit status comes first")?;
    // The alias would make a release build, which takes minutes and prints the same.
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", "ladder", "--"])
        .args(arguments)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .env("NO_COLOR", "1")
        .stdin(Stdio::null())
        .output()
        .context("cannot run cargo")?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    ensure!(
        output.status.code() == Some(status),
        "ladder ended with {}:\n{stdout}{stderr}",
        output.status
    );
    // In one block with the command, a line that starts with `30%` would be taken for another.
    let command = markup::console(&format!("cargo ladder {}", arguments.join(" ")), "");
    Ok(format!("{command}\n```text\n{stdout}```\n"))
}
