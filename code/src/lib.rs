//! The code of *The Ladder*: ten contest problems, each climbed from brute force to optimal.
//!
//! A problem is a module, and each approach to it is a plain function:
//!
//! ```
//! use code::circle::{fast_power, Game};
//!
//! assert_eq!(fast_power::solve(&Game::new(10, 3, 4, 5)), 5);
//! ```
//!
//! [`PROBLEMS`] offers the same functions by name, from text to text:
//!
//! ```
//! let circle = code::find("circle").unwrap();
//! let output = circle.run("cycle", &mut "10 3 4 5".as_bytes()).unwrap();
//! assert_eq!(output, "5\n");
//! ```

#![warn(missing_docs)]

#[cfg(feature = "cli")]
pub mod cli;
pub mod problem;
pub mod toolbox;

pub mod block;
pub mod circle;
pub mod flower;
pub mod matches;
pub mod mondriaan;
pub mod puzzle;
pub mod rotation_game;
pub mod square_destroyer;
pub mod team_them_up;
pub mod truck;

use problem::AnyProblem;

/// Every problem, in the book's order.
pub static PROBLEMS: &[&dyn AnyProblem] = &[
    &circle::PROBLEM,
    &matches::PROBLEM,
    &truck::PROBLEM,
    &block::PROBLEM,
    &flower::PROBLEM,
    &puzzle::PROBLEM,
    &square_destroyer::PROBLEM,
    &rotation_game::PROBLEM,
    &team_them_up::PROBLEM,
    &mondriaan::PROBLEM,
];

/// The problem called `name`, if there is one.
///
/// ```
/// assert!(code::find("circle").is_some());
/// assert!(code::find("square").is_none());
/// ```
pub fn find(name: &str) -> Option<&'static dyn AnyProblem> {
    PROBLEMS.iter().copied().find(|problem| problem.statement().name == name)
}
