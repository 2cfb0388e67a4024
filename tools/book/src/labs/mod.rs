//! Compiles `tools/web` into the script that the labs load. `docs/labs.md` is the manual.

mod toolchain;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{ensure, Context, Result};

use toolchain::TARGET;

/// Where `scripts/labs/engine.js` looks for the script.
const ADDRESS: &str = "labs/module.js";

/// The script that holds the WebAssembly module.
pub struct Module(PathBuf);

impl Module {
    /// Brings the script up to date. Where no compiler for it can be had, says so and gives `None`.
    pub fn compile(root: &Path) -> Result<Option<Self>> {
        let Some(rustc) = toolchain::find()? else {
            eprintln!(
                "The book will have no labs: they need Rust's WebAssembly target. To add them, \
                 run\n    rustup target add {TARGET}\nor put micromamba on the path, and then \
                 run `cargo book` again."
            );
            return Ok(None);
        };
        // A folder of its own, since the compiler may not be the one that built this tool.
        let folder = root.join("target/labs");
        let wasm = folder.join(TARGET).join("wasm/web.wasm");
        let script = folder.join("module.js");
        if !script.exists() {
            eprintln!(
                "Compiling the labs to WebAssembly. The first time takes a few minutes."
            );
        }
        let cargo = |subcommand, package| {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.current_dir(root).args([subcommand, "--quiet", "--package", package]);
            cargo.arg("--target-dir").arg(&folder);
            cargo
        };
        run(cargo("rustc", "web")
            .args([
                "--lib",
                "--crate-type",
                "cdylib",
                "--profile",
                "wasm",
                "--target",
                TARGET,
            ])
            .env("RUSTC", rustc))
        .context("could not compile the labs")?;
        run(cargo("run", "bind")
            .args(["--features", "generator", "--"])
            .args([&wasm, &script]))
        .context("could not pack the labs")?;
        Ok(Some(Self(script)))
    }

    pub(crate) fn copy_into(&self, site: &Path) -> Result<()> {
        let path = site.join(ADDRESS);
        fs::create_dir_all(path.parent().expect("the address has a folder"))?;
        fs::copy(&self.0, &path).with_context(|| path.display().to_string())?;
        Ok(())
    }
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let status =
        command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} ended with {status}");
    Ok(())
}
