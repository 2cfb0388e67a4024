//! The Circle Game: where does a player sit after 10^k rounds of moving m seats on?
//!
//! The answer is (x + m·10^k) mod n, so the whole ladder is about one remainder, 10^k mod n.
//! [`iterate`] multiplies k times, [`cycle`] stops when the remainders repeat, and
//! [`fast_power`] halves the exponent at every step.

pub mod cycle;
pub mod fast_power;
pub mod iterate;
pub mod pitfalls;
pub mod seat;
pub mod simulate;

use crate::problem::{Approach, Limit, Problem, Quantity, Statement, Subtask};
use crate::toolbox::printer::print_line;
use crate::toolbox::scanner::{Field, Result, Scanner};

/// One game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// n: how many seats the ring has; at least 1.
    pub seats: u64,
    /// m: how many seats everyone moves in a round.
    pub stride: u64,
    /// k: the game lasts 10^k rounds.
    pub exponent: u64,
    /// x: the player to follow, who starts on seat x mod n.
    pub player: u64,
}

impl Game {
    /// The game with these numbers, in the input's order: n, m, k, x.
    pub const fn new(seats: u64, stride: u64, exponent: u64, player: u64) -> Self {
        Game { seats, stride, exponent, player }
    }
}

/// Reads `n m k x`.
pub fn read(scanner: &mut Scanner) -> Result<Game> {
    Ok(Game {
        seats: scanner.wide_number(Field::at_least("the number of seats n", 1))?,
        stride: scanner.wide_number(Field::any("the stride m"))?,
        exponent: scanner.wide_number(Field::any("the exponent k"))?,
        player: scanner.wide_number(Field::any("the player x"))?,
    })
}

const N: Quantity<Game> = Quantity::new("n", |game| game.seats);
const K: Quantity<Game> = Quantity::new("k", |game| game.exponent);

/// What a table with an entry for every seat can hold.
pub const TABLE_CAPACITY: &[Limit<Game>] = &[N.at_most(50_000_000)];

/// The problem's limits, approaches and pitfalls.
pub static PROBLEM: Problem<Game, u64> = Problem {
    statement: Statement::noip(
        "circle",
        "The Circle Game",
        "NOIP 2013 senior, day 1: 转圈游戏, Luogu P1965",
        &[("10 3 4 5\n", "5\n")],
    ),
    limits: &[
        N.between(2, 999_999),
        Limit::Rule("1 ≤ m < n", |game| (1..game.seats).contains(&game.stride)),
        K.between(1, 999_999_999),
        Limit::Rule("1 ≤ x ≤ n", |game| (1..=game.seats).contains(&game.player)),
    ],
    subtasks: &[
        Subtask { percent: 30, limits: &[K.at_most(6)] },
        Subtask { percent: 80, limits: &[K.at_most(9_999_999)] },
    ],
    read,
    write: print_line,
    approaches: &[
        Approach {
            name: "simulate",
            cost: "O(10^k)",
            capacity: &[K.at_most(9)],
            solve: simulate::solve,
            streaming: None,
        },
        Approach {
            name: "iterate",
            cost: "O(k)",
            capacity: &[K.at_most(4_000_000_000)],
            solve: iterate::solve,
            streaming: None,
        },
        Approach {
            name: "cycle",
            cost: "O(n)",
            capacity: TABLE_CAPACITY,
            solve: cycle::solve,
            streaming: None,
        },
        Approach {
            name: "fast-power",
            cost: "O(log k)",
            capacity: &[],
            solve: fast_power::solve,
            streaming: None,
        },
    ],
    pitfalls: pitfalls::PITFALLS,
};
