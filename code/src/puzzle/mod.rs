//! The Sliding Puzzle: the fewest moves that bring one piece to a target, for many queries.
//!
//! The other pieces are all alike, so a position is a pair of cells, which [`dfs`] and [`bfs`]
//! search. The piece moves only when the blank is beside it: [`sides`] keeps just those
//! positions, for [`spfa`] and [`dijkstra`]. [`dissection`] halves the board again and again,
//! and keeps the distances between the ways out of each part. While queries are too few or too
//! easy to pay for that, it sends a [`scout`].

pub mod area;
pub mod bfs;
pub mod bfs_array;
pub mod board;
pub mod bridges;
pub mod dfs;
pub mod dfs_manhattan;
pub mod dijkstra;
pub mod dissection;
pub mod doors;
pub mod input;
pub mod islands;
pub mod pitfalls;
pub mod play;
pub mod region;
pub mod scout;
pub mod sides;
pub mod spfa;

use crate::problem::{Approach, Limit, Problem, Quantity, Statement, Subtask};
use crate::toolbox::printer::print_or_minus_one;
pub use board::{Board, Cell, Position, Query, Side};
use input::{read, MOST_CELLS, MOST_QUERIES};

/// A board, and the games to be played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Which cells are fixed.
    pub board: Board,
    /// The games. Each starts afresh.
    pub queries: Vec<Query>,
}

/// The fewest moves for each query, or `None` where the piece cannot reach the target.
pub type Answers = Vec<Option<u32>>;

/// More moves than any solution has. Two of these can be added without overflow.
pub const FAR: u32 = (1 << 30) - 1;

/// What a search found, and how hard it looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// The fewest moves, if the piece can reach the target.
    pub moves: Option<u32>,
    /// How many times it took up a position and tried the ways on from it.
    pub visits: u64,
}

impl Search {
    /// A search that ended with `best` moves, which is [`FAR`] if it found no solution.
    ///
    /// ```
    /// use code::puzzle::{Search, FAR};
    ///
    /// assert_eq!([7, FAR].map(|best| Search::ended(best, 0).moves), [Some(7), None]);
    /// ```
    pub fn ended(best: u32, visits: u64) -> Search {
        Search { moves: (best < FAR).then_some(best), visits }
    }
}

fn cells(puzzle: &Puzzle) -> u64 {
    (puzzle.board.rows() * puzzle.board.columns()) as u64
}

fn work(puzzle: &Puzzle, power: u32) -> u64 {
    cells(puzzle).saturating_pow(power).saturating_mul(puzzle.queries.len() as u64)
}

const N: Quantity<Puzzle> = Quantity::new("n", |puzzle| puzzle.board.rows() as u64);
const M: Quantity<Puzzle> = Quantity::new("m", |puzzle| puzzle.board.columns() as u64);
const Q: Quantity<Puzzle> = Quantity::new("q", |puzzle| puzzle.queries.len() as u64);
const CELLS: Quantity<Puzzle> = Quantity::new("nm", cells);
const Q_CELLS: Quantity<Puzzle> = Quantity::new("qnm", |puzzle| work(puzzle, 1));
const Q_POSITIONS: Quantity<Puzzle> = Quantity::new("q(nm)²", |puzzle| work(puzzle, 2));

/// What can be searched depth first again and again.
pub const TINY_CAPACITY: &[Limit<Puzzle>] = &[CELLS.at_most(25), Q.at_most(20)];
const DFS_CAPACITY: &[Limit<Puzzle>] =
    &[CELLS.at_most(200), Q_POSITIONS.at_most(400_000)];
const BFS_CAPACITY: &[Limit<Puzzle>] =
    &[CELLS.at_most(5000), Q_POSITIONS.at_most(3_000_000_000)];
/// What a search of the reduced graph for every query can do.
pub const SIDES_CAPACITY: &[Limit<Puzzle>] =
    &[CELLS.at_most(20_000), Q_CELLS.at_most(100_000_000)];

/// The problem's limits, approaches and pitfalls.
pub static PROBLEM: Problem<Puzzle, Answers> = Problem {
    statement: Statement::noip(
        "puzzle",
        "The Sliding Puzzle",
        "NOIP 2013 senior, day 2: 华容道, Luogu P1979",
        &[("3 4 2\n0 1 1 1\n0 1 1 0\n0 1 0 0\n3 2 1 2 2 2\n1 2 2 2 3 2\n", "2\n-1\n")],
    ),
    limits: &[
        N.between(1, 30),
        M.between(1, 30),
        Q.between(1, 500),
        Limit::Rule("no target is fixed", |puzzle| {
            puzzle.queries.iter().all(|query| puzzle.board.is_open(query.target))
        }),
    ],
    subtasks: &[
        Subtask { percent: 30, limits: &[N.at_most(10), M.at_most(10), Q.between(1, 1)] },
        Subtask { percent: 60, limits: &[Q.at_most(10)] },
    ],
    read,
    write,
    approaches: &[
        Approach {
            name: "dfs",
            cost: "O(q(nm)^4)",
            capacity: DFS_CAPACITY,
            solve: dfs::solve,
            streaming: None,
        },
        Approach {
            name: "dfs-manhattan",
            cost: "O(q(nm)^4)",
            capacity: DFS_CAPACITY,
            solve: dfs_manhattan::solve,
            streaming: None,
        },
        Approach {
            name: "bfs",
            cost: "O(q(nm)^2)",
            capacity: BFS_CAPACITY,
            solve: bfs::solve,
            streaming: None,
        },
        Approach {
            name: "bfs-array",
            cost: "O(q(nm)^2)",
            capacity: BFS_CAPACITY,
            solve: bfs_array::solve,
            streaming: None,
        },
        Approach {
            name: "spfa",
            cost: "O(q(nm)^2), in practice O((nm)^2 + qnm)",
            capacity: SIDES_CAPACITY,
            solve: spfa::solve,
            streaming: None,
        },
        Approach {
            name: "dijkstra",
            cost: "O((nm)^2 + qnm log nm)",
            capacity: SIDES_CAPACITY,
            solve: dijkstra::solve,
            streaming: None,
        },
        Approach {
            name: "dissection",
            cost: "O(nm √(nm) + qnm)",
            capacity: &[CELLS.at_most(MOST_CELLS as u64), Q.at_most(MOST_QUERIES as u64)],
            solve: dissection::solve,
            streaming: None,
        },
    ],
    pitfalls: pitfalls::PITFALLS,
};

fn write(answers: &Answers, text: &mut String) {
    print_or_minus_one(answers, text);
}
