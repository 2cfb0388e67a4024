//! Square Destroyer: how few matchsticks must go from a grid so that no square stays whole?
//!
//! This is set cover, and every approach is a search. [`take_or_skip`] decides stick by stick,
//! and [`suffix_cut`] prunes that tree. [`ida_star`] decides square by square, within a budget
//! and under a lower bound. [`matching`] gets a better bound from [`dominoes`], and also says
//! which sticks to take.

pub mod dominoes;
pub mod grid;
pub mod ida_star;
pub mod matching;
pub mod pitfalls;
pub mod suffix_cut;
pub mod take_or_skip;

pub use grid::{Grid, Square, Sticks};

use crate::problem::{Approach, Limit, Problem, Quantity, Statement};
use crate::toolbox::printer::print_number;
use crate::toolbox::scanner::{Field, Result, Scanner};

/// The cases of one input.
pub type Grids = Vec<Grid>;
/// The fewest sticks to remove from each.
pub type Answers = Vec<u32>;

const MOST_GRIDS: usize = 1_000_000;
/// A stick may be listed twice, so a list can be longer than its grid has sticks.
const LONGEST_LIST: usize = 1_000_000;

/// Reads the number of grids, and for each its size and its list of missing sticks.
pub fn read(scanner: &mut Scanner) -> Result<Grids> {
    let count = scanner.length(Field::any("the number of grids T"), MOST_GRIDS)?;
    (0..count).map(|_| read_grid(scanner)).collect()
}

fn read_grid(scanner: &mut Scanner) -> Result<Grid> {
    let size = scanner.number_up_to(Field::any("the size n"), grid::LARGEST_SIZE)?;
    let mut grid = Grid::new(size, &[]);
    let stick = Field::between("a stick", 1, grid.stick_count().into());
    let mut left =
        scanner.length(Field::any("the number of missing sticks k"), LONGEST_LIST)?;
    while left > 0 {
        let numbers = scanner.batch(stick, left)?;
        left -= numbers.len();
        grid = grid.without(Grid::new(size, numbers).missing);
    }
    Ok(grid)
}

/// Appends one line an answer.
pub fn write(answers: &Answers, text: &mut String) {
    for &answer in answers {
        print_number(text, answer.into(), '\n');
    }
}

/// How many of `grids` have more than `sticks` standing. Those are the ones that take time.
fn over(sticks: u32, grids: &[Grid]) -> u64 {
    grids.iter().filter(|grid| grid.standing().count_ones() > sticks).count() as u64
}

type Measure = Quantity<Grids>;

const T: Measure = Quantity::new("T", |grids| grids.len() as u64);
const N: Measure = Quantity::new("n", |grids| {
    grids.iter().map(|grid| grid.size).max().unwrap_or(0).into()
});
// The full grids of sizes 4, 5 and 6 have 40, 60 and 84 sticks.
const OVER_40: Measure =
    Quantity::new("grids of over 40 sticks", |grids| over(40, grids));
const OVER_60: Measure =
    Quantity::new("grids of over 60 sticks", |grids| over(60, grids));
const OVER_84: Measure =
    Quantity::new("grids of over 84 sticks", |grids| over(84, grids));

/// What the pitfalls, most of which run IDA*, finish promptly.
pub const PITFALL_CAPACITY: &[Limit<Grids>] = &[N.at_most(5), T.at_most(200)];

/// The problem's limits, approaches and pitfalls.
pub static PROBLEM: Problem<Grids, Answers> = Problem {
    statement: Statement {
        name: "square-destroyer",
        title: "Square Destroyer",
        source: "ICPC Taejon 2001: POJ 1084, UVa 1603",
        samples: &[("2\n2\n0\n3\n3 12 17 23\n", "3\n3\n")],
        milliseconds: 1000,
        memory_kib: 10_000,
    },
    limits: &[Limit::Rule("1 ≤ n ≤ 5 in every grid", |grids| {
        grids.iter().all(|grid| (1..=5).contains(&grid.size))
    })],
    subtasks: &[],
    read,
    write,
    approaches: &[
        Approach {
            name: "take-or-skip",
            cost: "O(2^sticks)",
            capacity: &[N.at_most(3), T.at_most(10_000)],
            solve: take_or_skip::solve_all,
            streaming: None,
        },
        Approach {
            name: "suffix-cut",
            cost: "O(2^sticks), pruned",
            capacity: &[N.at_most(5), T.at_most(10_000), OVER_40.at_most(25)],
            solve: suffix_cut::solve_all,
            streaming: None,
        },
        Approach {
            name: "ida-star",
            cost: "exponential in the answer",
            capacity: &[N.at_most(6), T.at_most(2_000), OVER_60.at_most(100)],
            solve: ida_star::solve_all,
            streaming: None,
        },
        Approach {
            name: "matching",
            cost: "exponential, pruned harder",
            capacity: &[
                N.at_most(grid::LARGEST_SIZE as u64),
                T.at_most(MOST_GRIDS as u64),
                OVER_60.at_most(100_000),
                OVER_84.at_most(5_000),
            ],
            solve: matching::solve_all,
            streaming: None,
        },
    ],
    pitfalls: pitfalls::PITFALLS,
};
