//! The moves themselves, recovered from a solver that only counts them.

use std::iter::successors;

use crate::puzzle::dissection::Solver;
use crate::puzzle::{Position, Query, Side};

/// The side of the blank from which to [`slide`](Position::slide) a piece next, unless the game
/// is won or cannot be.
///
/// ```
/// use code::puzzle::{dissection::Solver, play::hint, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// let solver = &mut Solver::new(&puzzle.board);
/// assert_eq!(hint(solver, puzzle.queries[0]), Some(0));
/// assert_eq!(hint(solver, puzzle.queries[1]), None);
/// ```
// ANCHOR: hint
pub fn hint(solver: &mut Solver, query: Query) -> Option<Side> {
    let left = solver.fewest_moves(query)?.checked_sub(1)?;
    (0..4).find(|&side| {
        let next = query.start.slide(solver.board, side);
        next.and_then(|start| solver.fewest_moves(Query { start, ..query })) == Some(left)
    })
}
// ANCHOR_END: hint

/// The positions of a shortest solution, from the start. Without a solution, the start alone.
///
/// ```
/// use code::puzzle::{dissection::Solver, play::solution, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// assert_eq!(solution(&mut Solver::new(&puzzle.board), puzzle.queries[0]).len(), 3);
/// ```
pub fn solution(solver: &mut Solver, query: Query) -> Vec<Position> {
    let next = |&start: &Position| {
        start.slide(solver.board, hint(solver, Query { start, ..query })?)
    };
    successors(Some(query.start), next).collect()
}
