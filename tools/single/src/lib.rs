//! Cuts one approach out of the crate `code`, as a single file to paste into a judge.
//!
//! The file keeps the crate's modules, so every path in it means what it meant before, and it
//! keeps the source's own text, comments and all. It only leaves things out:
//!
//! 1. `source` splits the crate into items, and `mentions` lists the names that each one uses.
//! 2. `entry` reads the problem's table, and writes the function that runs one approach.
//! 3. `reach` follows the names from that function.
//! 4. `print` writes out what was reached.
//!
//! A file that would be too long loses the toolbox's comments too, and is indented with tabs.
//! Macros, imports inside a function and globs of the crate's own modules are not followed; the
//! tests find any that matter.
//!
//! ```
//! let file = single::bundle("circle", "fast-power").unwrap().unwrap();
//! assert!(file.contains("fn power_mod") && !file.contains("fn orbit"));
//! ```

mod entry;
mod mentions;
mod print;
mod reach;
mod source;

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{anyhow, ensure, Context, Result};

use entry::Entry;
use print::Room;
use reach::Reached;
use source::Crate;

/// Judges commonly refuse a source longer than this.
pub const MOST_BYTES: usize = 64 * 1024;

static CODE: LazyLock<Result<Crate>> = LazyLock::new(|| {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../code/src"))
});

/// A whole program that runs `approach`, or `None` if the approach needs more than `std`.
pub fn bundle(problem: &str, approach: &str) -> Result<Option<String>> {
    let mut code = CODE.as_ref().map_err(|error| anyhow!("{error:#}"))?.clone();
    let entry = Entry::add_to(&mut code, problem, approach)
        .with_context(|| format!("cannot make a single file of {problem} {approach}"))?;
    let reached = Reached::from(&code, entry.item);
    if reached.needs_another_crate {
        return Ok(None);
    }
    let mut files = [Room::Ample, Room::Tight]
        .into_iter()
        .map(|room| print::program(&code, &reached, &entry, room));
    // A browser sends each line end of a pasted text as two bytes.
    let file = files.find(|file| file.len() + file.lines().count() < MOST_BYTES);
    ensure!(file.is_some(), "the single file of {problem} {approach} is too long");
    Ok(file)
}
