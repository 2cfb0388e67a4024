//! The contents of `measurements.json`, which `ladder bench` writes and the book reads.

use std::collections::BTreeMap;

use code::problem::grouped;
use serde::{Deserialize, Serialize};

/// The whole file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Measurements {
    /// The results of each problem that has been measured, by its name.
    pub problems: BTreeMap<String, Results>,
}

/// One problem, measured in one sitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Each problem has its own, since one problem can be measured without the others.
    pub machine: Machine,
    /// The shape of the timed inputs.
    pub shape: String,
    /// The timed inputs, by rising size.
    pub inputs: Vec<Input>,
    /// The approaches, slowest first; then the rival, and the reader's solution if there is one.
    pub series: Vec<Series>,
}

/// What the measurements were taken on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's brand name.
    pub processor: String,
    /// How many threads it runs at once.
    pub cores: usize,
    /// Its memory, in units of 2^20 bytes.
    pub memory_mib: u64,
    /// The operating system and the architecture.
    pub system: String,
    /// The version of the compiler that built the approaches, such as `rustc 1.95.0`.
    pub rust_compiler: String,
    /// The version of the compiler that built the rival.
    pub cpp_compiler: String,
}

/// An input that every solution is timed on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// One of the plan's `bench_sizes`.
    pub size: usize,
    /// The length of its text.
    pub bytes: u64,
}

/// One solution: its score, and its climb through the sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The approach's name, `rival`, or the name of the reader's file.
    pub name: String,
    /// Whose solution it is.
    pub role: Role,
    /// Out of 100, on the suite, under the statement's limits of time and memory.
    pub score: u32,
    /// The sizes that it answered rightly, rising, from the first size on without a gap.
    pub points: Vec<Point>,
    /// Why it went no higher, unless it reached the last size.
    pub stop: Option<Stop>,
}

/// Whose solution a [`Series`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// One of the book's approaches.
    Approach,
    /// The C++ baseline in `rivals/`.
    Rival,
    /// The solution given to `--against`.
    Reader,
}

/// One solution on one input, as a whole process: starting, reading, solving and printing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// The input's size.
    pub size: usize,
    /// Processor time, user and system together: the median of the runs. Always above zero.
    pub milliseconds: f64,
    /// Peak resident memory in units of 1,024 bytes: the median of the runs.
    pub peak_kib: u64,
    /// How many runs there were.
    pub runs: usize,
}

/// The first size at which a solution has no [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// That size. No larger one was tried.
    pub size: usize,
    /// What happened there.
    pub reason: Reason,
}

/// Why a solution stopped climbing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The approach refused the input, as its stated capacity says that it should.
    PastCapacity,
    /// It was stopped after this much processor time.
    TooSlow {
        /// The cut-off.
        milliseconds: u64,
    },
    /// It crashed, ran out of memory or gave a wrong answer. Never said of an approach.
    /// A rival is written for the statement's limits, and may do so past them.
    Failed,
}

impl Results {
    /// The series called `name`, if there is one.
    pub fn series(&self, name: &str) -> Option<&Series> {
        self.series.iter().find(|series| series.name == name)
    }
}

impl Series {
    /// The measurement at `size`, if the solution got that far.
    pub fn at(&self, size: usize) -> Option<&Point> {
        self.points.iter().find(|point| point.size == size)
    }
}

impl Reason {
    /// What a table shows in place of a time.
    pub fn in_a_word(self) -> String {
        match self {
            Reason::PastCapacity => "refused".to_owned(),
            Reason::TooSlow { milliseconds } => {
                format!("> {} s", milliseconds as f64 / 1000.0)
            }
            Reason::Failed => "failed".to_owned(),
        }
    }
}

/// A measured time, with a decimal while it matters.
pub fn time(milliseconds: f64) -> String {
    match milliseconds < 9.95 {
        true => format!("{milliseconds:.1} ms"),
        false => format!("{} ms", grouped(milliseconds.round() as u64)),
    }
}

/// A measured amount of memory.
pub fn memory(kib: u64) -> String {
    format!("{:.1} MiB", kib as f64 / 1024.0)
}
