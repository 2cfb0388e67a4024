//! Runs a program under a warden: a second copy of `ladder`, which lives for that one run.
//!
//! A process of its own can lower its limits for the program to inherit, is small enough not to
//! show in the program's peak memory, and is still there to clean up if the judge is killed.
//! Its standard input is a *lifeline*: a pipe that the judge holds open and never writes to.
//! When that closes, for whatever reason, the warden kills everything that it started.

mod family;
#[cfg_attr(not(unix), path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod system;
mod watch;

use std::ffi::OsString;
use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fmt};

use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};

pub use system::SHORTCOMINGS;

/// The first argument of a warden. The second is its [`Job`].
const FLAG: &str = "--warden";

/// What a warden is to do. Paths are `OsString`s, which serde takes even if they are not UTF-8.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    /// Where to run it, if not in the current folder.
    pub folder: Option<OsString>,
    /// Where it should keep its temporary files, since it may be killed before it removes them.
    pub temporary: OsString,
    /// A compiler has none, and prints straight to the judge's standard error.
    pub confinement: Option<Confinement>,
}

/// A solution's files and limits.
#[derive(Serialize, Deserialize)]
pub struct Confinement {
    pub stdin: Option<OsString>,
    pub stdout: OsString,
    /// Another file whose length counts as output.
    pub output_file: OsString,
    pub time: Duration,
    pub memory_kib: u64,
    pub output_bytes: u64,
}

/// How a run went.
#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The limit that it broke, whether or not it had to be killed for that.
    pub broke: Option<Limit>,
    /// How it ended, unless that was with status 0.
    pub fault: Option<String>,
    pub exit_code: Option<i32>,
    pub time: Duration,
    pub peak_kib: u64,
    /// The last of what it wrote to standard error.
    pub stderr: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limit {
    Time,
    /// It neither ran nor wanted to, for as long as [`patience`] allows.
    Idleness,
    Memory,
    Output,
}

/// What a warden prints before it exits.
#[derive(Serialize, Deserialize)]
enum Report {
    Ran(Run),
    NotStarted(String),
    Interrupted,
}

/// The judge was asked to stop, by Ctrl-C or the like.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted")
    }
}

/// How long a solution may sleep or wait, in all, under a limit on processor `time`.
pub fn patience(time: Duration) -> Duration {
    time.max(Duration::from_secs(1))
}

/// The judge's side: starts wardens.
pub struct Wardens {
    ladder: PathBuf,
    lifeline: PipeReader,
}

impl Wardens {
    /// From now on Ctrl-C ends the current run, and the next, with [`Interrupted`].
    pub fn new() -> Result<Self> {
        let (lifeline, held_end) = io::pipe()?;
        let mut held_end = Some(held_end);
        ctrlc::set_handler(move || drop(held_end.take()))?;
        Ok(Wardens { ladder: env::current_exe()?, lifeline })
    }

    /// This very program.
    pub fn ladder(&self) -> &Path {
        &self.ladder
    }

    /// Runs `job` to its end. The inner error is why its program could not be started.
    pub fn run(&self, job: &Job) -> Result<Result<Run, String>> {
        let mut warden = Command::new(&self.ladder);
        warden.arg(FLAG).arg(serde_json::to_string(job)?);
        warden.stdin(self.lifeline.try_clone()?).stderr(Stdio::inherit());
        // A signal to the judge's whole group must not take the warden with it.
        system::set_apart(&mut warden);
        let output = warden.output().context("cannot start a warden")?;
        match serde_json::from_slice(&output.stdout) {
            Ok(Report::Ran(run)) => Ok(Ok(run)),
            Ok(Report::NotStarted(cause)) => Ok(Err(cause)),
            Ok(Report::Interrupted) => bail!(Interrupted),
            Err(_) => {
                bail!("the process that watched the run failed ({})", output.status)
            }
        }
    }
}

/// The warden's side: if this process was started as one, does the job and reports on it.
pub fn serve_if_asked() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let job = arguments.next().filter(|first| first == FLAG).and(arguments.next())?;
    let job = serde_json::from_slice(job.as_encoded_bytes()).map_err(Into::into);
    match job.and_then(|job| Ok(serde_json::to_vec(&watch::watch(&job)?)?)) {
        Ok(report) => {
            // The judge may be gone.
            let _ = io::stdout().write_all(&report);
            Some(ExitCode::SUCCESS)
        }
        Err::<_, anyhow::Error>(error) => {
            crate::terminal::error(format_args!("{error:#}"));
            Some(ExitCode::FAILURE)
        }
    }
}
