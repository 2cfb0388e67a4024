//! One run of a solution on one input, and the verdict on it.

use std::fmt;
use std::fs;
use std::path::{self, Path};
use std::time::Duration;

use anstyle::Style;
use anyhow::{anyhow, bail, Result};
use code::problem::grouped;
use judge::check;
use judge::measurements;
use serde::Serialize;
use tempfile::TempDir;

use crate::arguments::Kit;
use crate::solution::Solution;
use crate::warden::{self, Confinement, Job, Limit, Run, Wardens};
use crate::{files, terminal};

/// A solution may print this much, plus twice the length of the answer.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;

/// The conditions of a trial.
#[derive(Clone, Copy)]
pub struct Rules {
    pub time: Duration,
    pub memory_kib: u64,
    pub file_io: bool,
}

impl Rules {
    pub fn stated(kit: Kit) -> Self {
        let statement = kit.problem().statement();
        Rules {
            time: Duration::from_millis(statement.milliseconds),
            memory_kib: statement.memory_kib,
            file_io: false,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} s and ", self.time.as_secs_f64())?;
        match self.memory_kib {
            kib if kib % 1024 == 0 => write!(f, "{} MiB", kib / 1024),
            kib => write!(f, "{} KiB", grouped(kib)),
        }
    }
}

/// An input and one right answer to it.
pub struct Question {
    pub input: String,
    pub answer: String,
    /// Holds the input as a file, so that a solution may read as little of it as it likes.
    folder: TempDir,
}

impl Question {
    pub fn new(input: String, answer: String) -> Result<Self> {
        let folder = files::scratch()?;
        files::create(&folder.path().join("input"), &input)?;
        Ok(Question { input, answer, folder })
    }

    /// A question whose answer is the default approach's.
    pub fn solved(kit: Kit, input: String) -> Result<Self> {
        let answer = kit.answer(&input)?;
        Self::new(input, answer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    WrongFormat,
    Crashed,
    TimeLimit,
    Idle,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn words(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::WrongFormat => "wrong format",
            Verdict::Crashed => "crashed",
            Verdict::TimeLimit => "time limit",
            Verdict::Idle => "idle",
            Verdict::MemoryLimit => "memory limit",
            Verdict::OutputLimit => "output limit",
        }
    }

    /// Whether a right solution could earn it, just by being a poor one.
    pub fn is_about_cost(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    pub fn style(self) -> Style {
        match self {
            Verdict::Accepted => terminal::GOOD,
            _ if self.is_about_cost() => terminal::SLOW,
            _ => terminal::BAD,
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The reason for any verdict but `Accepted`.
    pub reason: Option<String>,
    pub output: String,
    pub run: Run,
}

/// Puts solutions to one problem on trial.
#[derive(Clone, Copy)]
pub struct Court<'a> {
    pub wardens: &'a Wardens,
    pub kit: Kit,
    pub rules: Rules,
}

impl Court<'_> {
    pub fn try_on(&self, solution: &Solution, question: &Question) -> Result<Outcome> {
        let name = self.kit.problem().statement().name;
        let scratch = files::scratch()?;
        let folder = path::absolute(scratch.path())?;
        let stdout = folder.join("standard-output");
        let output_file = folder.join(format!("{name}.out"));
        let input = question.folder.path().join("input");
        if self.rules.file_io {
            fs::copy(&input, folder.join(format!("{name}.in")))?;
        }
        let job = Job {
            command: solution.command.clone(),
            folder: (!solution.needs_current_folder).then(|| folder.clone().into()),
            temporary: folder.into(),
            confinement: Some(Confinement {
                stdin: (!self.rules.file_io).then(|| input.into()),
                stdout: stdout.clone().into(),
                output_file: output_file.clone().into(),
                time: self.rules.time,
                memory_kib: self.rules.memory_kib,
                output_bytes: output_limit(question),
            }),
        };
        let run = self.wardens.run(&job)?.map_err(|cause| {
            anyhow!(
                "cannot run `{}`: {cause}\nA solution is a .rs, .cpp, .c or .py file, an \
                 executable, or `--` and a command that is installed.",
                solution.command[0].display()
            )
        })?;

        let output = match (run.broke, self.rules.file_io) {
            (Some(Limit::Output), _) => String::new(),
            (_, true) => read_if_written(&output_file)?,
            (_, false) => read_if_written(&stdout)?,
        };
        let (verdict, mut reason) = self.decide(question, &run, &output)?;
        // Using the wrong streams looks like any other fault, so it is worth pointing out.
        let hint = match (self.rules.file_io, output_file.is_file()) {
            (true, false) => format!("; it wrote no {name}.out"),
            (false, true) => format!("; it wrote {name}.out, so try --file-io"),
            _ => String::new(),
        };
        if let Some(reason) = &mut reason {
            *reason += &hint;
        }
        Ok(Outcome { verdict, reason, output, run })
    }

    fn decide(
        &self,
        question: &Question,
        run: &Run,
        output: &str,
    ) -> Result<(Verdict, Option<String>)> {
        let (verdict, reason) = match (run.broke, &run.fault) {
            (Some(limit), _) => self.for_breaking(limit, question),
            (None, Some(fault)) => (Verdict::Crashed, fault.clone()),
            // This spares the checker from parsing a huge input again.
            _ if output == question.answer => return Ok((Verdict::Accepted, None)),
            _ => match self.kit.check(&question.input, output, &question.answer) {
                check::Verdict::Accepted => return Ok((Verdict::Accepted, None)),
                check::Verdict::Wrong(reason) => (Verdict::WrongAnswer, reason),
                check::Verdict::Malformed(reason) => (Verdict::WrongFormat, reason),
                check::Verdict::JudgeFault(cause) => {
                    bail!("the test is at fault: {cause}")
                }
            },
        };
        Ok((verdict, Some(reason)))
    }

    fn for_breaking(&self, limit: Limit, question: &Question) -> (Verdict, String) {
        let Rules { time, memory_kib, .. } = self.rules;
        let (seconds, patience) =
            (time.as_secs_f64(), warden::patience(time).as_secs_f64());
        let memory = measurements::memory(memory_kib);
        let output = measurements::memory(output_limit(question) / 1024);
        match limit {
            Limit::Time => (Verdict::TimeLimit, format!("it ran for over {seconds} s")),
            Limit::Idleness => {
                (Verdict::Idle, format!("it slept or waited for over {patience} s"))
            }
            Limit::Memory => (Verdict::MemoryLimit, format!("it used over {memory}")),
            Limit::Output => (Verdict::OutputLimit, format!("it wrote over {output}")),
        }
    }
}

fn output_limit(question: &Question) -> u64 {
    SPARE_OUTPUT_BYTES + 2 * question.answer.len() as u64
}

fn read_if_written(path: &Path) -> Result<String> {
    match path.is_file() {
        true => files::read(path),
        false => Ok(String::new()),
    }
}
