//! The judge's tests: made from seeds when they are needed, and never stored.

use crate::kit::AnyKit;

/// One line of a problem's suite.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// The subtask whose limits it keeps, by its percentage.
    pub subtask: u32,
    pub shape: &'static str,
    pub size: usize,
}

/// A test of the subtask worth `subtask` percent.
pub const fn test(subtask: u32, shape: &'static str, size: usize) -> Test {
    Test { subtask, shape, size }
}

/// A test in its place in the suite.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its number, shape and size, such as `03-random-1000`.
    pub name: String,
    pub test: Test,
    /// Its number, which is also its seed.
    pub seed: u64,
    /// Its share of 100. The tests of a subtask share that subtask's points equally.
    pub points: f64,
}

impl Case {
    pub fn input(&self, kit: &dyn AnyKit) -> String {
        let input = kit.generate(self.test.shape, self.test.size, self.seed);
        input.expect("a suite names only shapes and sizes that exist")
    }
}

/// The suite of a problem, easiest first.
///
/// ```
/// let cases = judge::suite::cases(&judge::circle::KIT);
/// assert_eq!(judge::suite::score(cases.iter().map(|case| case.points)), 100);
/// ```
pub fn cases(kit: &dyn AnyKit) -> Vec<Case> {
    let suite = kit.plan().suite;
    let case = |(seed, &test): (u64, &Test)| {
        let tiers = suite.iter().map(|other| other.subtask);
        let below = tiers.clone().filter(|&tier| tier < test.subtask).max().unwrap_or(0);
        let peers = tiers.filter(|&tier| tier == test.subtask).count();
        Case {
            name: format!("{seed:02}-{}-{}", test.shape, test.size),
            test,
            seed,
            points: f64::from(test.subtask - below) / peers as f64,
        }
    };
    (1..).zip(suite).map(case).collect()
}

/// The score for passing tests worth `points`. It is rounded down, so 100 means all of them.
pub fn score(points: impl IntoIterator<Item = f64>) -> u32 {
    const ROUNDING_ERROR: f64 = 1e-6;
    (points.into_iter().sum::<f64>() + ROUNDING_ERROR) as u32
}
