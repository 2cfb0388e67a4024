//! Building Blocks: how few steps build a row of columns, if a step adds 1 to a range of them?
//!
//! One step for each run of each layer is enough, and no plan does better. [`simulate`] peels
//! the runs off, [`layers`] counts them block by block, and [`differences`] sees that a column
//! starts as many runs as it rises above the one before.

pub mod differences;
pub mod layers;
pub mod pitfalls;
pub mod simulate;

use crate::problem::{Approach, Problem, Quantity, Statement, Subtask};
use crate::toolbox::printer::print_line;
use crate::toolbox::row::{read, Row, H, N, STREAM_CAPACITY};

const AREA: Quantity<Row> = Quantity::new("n·h", |row| {
    (row.heights.len() as u64).saturating_mul(row.tallest().into())
});
const BLOCKS: Quantity<Row> = Quantity::new("the number of blocks", |row| {
    row.heights.iter().fold(0, |sum, &height| sum.saturating_add(height.into()))
});

/// The problem's limits, approaches and pitfalls.
pub static PROBLEM: Problem<Row, u64> = Problem {
    statement: Statement::noip(
        "block",
        "Building Blocks",
        "NOIP 2013 senior, day 2: 积木大赛, Luogu P1969",
        &[("5\n2 3 4 1 2\n", "5\n")],
    ),
    limits: &[N.between(1, 100_000), H.between(0, 10_000)],
    subtasks: &[
        Subtask { percent: 30, limits: &[N.at_most(10)] },
        Subtask { percent: 70, limits: &[N.at_most(1000)] },
    ],
    read,
    write: print_line,
    approaches: &[
        Approach {
            name: "simulate",
            cost: "O(n·h)",
            capacity: &[AREA.at_most(10_000_000_000), H.at_most(100_000_000)],
            solve: simulate::solve,
            streaming: None,
        },
        Approach {
            name: "layers",
            cost: "O(n + blocks)",
            capacity: &[BLOCKS.at_most(40_000_000_000), H.at_most(100_000_000)],
            solve: layers::solve,
            streaming: None,
        },
        Approach {
            name: "differences",
            cost: "O(n)",
            capacity: STREAM_CAPACITY,
            solve: differences::solve,
            streaming: Some(differences::solve_streaming),
        },
    ],
    pitfalls: pitfalls::PITFALLS,
};
