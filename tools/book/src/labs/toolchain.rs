//! Finds or fetches a compiler that has the WebAssembly target.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::run;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The Rust that comes from conda-forge.
const VERSION: &str = "1.96.0";
/// Written last, so that an interrupted download is not taken for a compiler.
const MARK: &str = "installed";

/// What is already here comes before any download, and rustup before micromamba.
pub fn find() -> Result<Option<PathBuf>> {
    let own = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    if has_target(&own) {
        return Ok(Some(own));
    }
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    let prefix = cache.join("the-ladder").join(format!("rust-{VERSION}"));
    let cached =
        prefix.join(if cfg!(windows) { "Library/bin/rustc" } else { "bin/rustc" });
    if prefix.join(MARK).exists() {
        return Ok(Some(cached));
    }
    if is_on_path("rustup") {
        eprintln!("The labs need Rust's WebAssembly target. Asking rustup for it.");
        let added = run(Command::new("rustup").args(["target", "add", TARGET]));
        if added.is_ok() && has_target(&own) {
            return Ok(Some(own));
        }
        eprintln!("Rustup could not supply the target.");
    }
    if is_on_path("micromamba") {
        match install(&prefix) {
            Ok(()) => return Ok(Some(cached)),
            Err(error) => eprintln!("Micromamba could not supply the target: {error:#}."),
        }
    }
    Ok(None)
}

fn has_target(rustc: &Path) -> bool {
    let question = ["--print", "target-libdir", "--target", TARGET];
    let answer = Command::new(rustc).args(question).output();
    answer.is_ok_and(|answer| {
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir()
    })
}

fn is_on_path(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

fn install(prefix: &Path) -> Result<()> {
    let cache = prefix.parent().expect("the prefix is inside the cache");
    fs::create_dir_all(cache)?;
    // Every checkout shares the cache, and another may be filling it now.
    let lock = File::create(cache.join("lock"))?;
    lock.lock()?;
    if prefix.join(MARK).exists() {
        return Ok(());
    }
    eprintln!(
        "Fetching Rust {VERSION} with the WebAssembly target from conda-forge into {} \
         (about 2 GB, once).",
        prefix.display()
    );
    if prefix.exists() {
        fs::remove_dir_all(prefix)?;
    }
    run(Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--override-channels"])
        .args(["--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args([format!("rust={VERSION}"), format!("rust-std-{TARGET}={VERSION}")]))?;
    Ok(fs::write(prefix.join(MARK), "")?)
}
