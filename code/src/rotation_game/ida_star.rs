//! Depth-first searches with a growing budget, cut short where the budget cannot suffice.

use crate::rotation_game::moves::may_follow;
use crate::rotation_game::pattern::{missing, neighbours, Pattern, GOAL};
use crate::rotation_game::{best, Batch, Board, Move, Solution, DIGITS};

/// A search, with its two ways of cutting branches left open so that others can be tried.
pub struct Search<Bound, Rule> {
    /// How many moves a pattern needs at least.
    pub bound: Bound,
    /// Whether the second move is worth trying after the first.
    pub rule: Rule,
    /// How many patterns have been looked at so far.
    pub nodes: u64,
}

impl<Bound: Fn(Pattern) -> usize, Rule: Fn(Move, Move) -> bool> Search<Bound, Rule> {
    /// The alphabetically first way to the goal in at most `budget` moves that the cuts allow.
    // ANCHOR: within
    fn within(
        &mut self,
        from: Pattern,
        budget: usize,
        last: Option<Move>,
    ) -> Option<Vec<Move>> {
        if from == GOAL || budget == 0 {
            return (from == GOAL).then(Vec::new);
        }
        for (step, next) in Move::ALL.into_iter().zip(neighbours(from)) {
            if last.is_some_and(|last| !(self.rule)(last, step)) {
                continue;
            }
            self.nodes += 1;
            if (self.bound)(next) < budget {
                if let Some(mut moves) = self.within(next, budget - 1, Some(step)) {
                    moves.insert(0, step);
                    return Some(moves);
                }
            }
        }
        None
    }
    // ANCHOR_END: within

    /// The best solution under the least budget that gives one.
    ///
    /// ```
    /// use code::rotation_game::{ida_star::Search, PROBLEM};
    ///
    /// let mut blind = Search { bound: |_| 0, rule: |_, _| true, nodes: 0 };
    /// assert_eq!(blind.deepen(&PROBLEM.sample().boards[0]).letters(), "AC");
    /// ```
    // ANCHOR: deepen
    pub fn deepen(&mut self, board: &Board) -> Solution {
        let mut attempt = |budget| {
            best(DIGITS.into_iter().filter_map(|digit| {
                let moves = self.within(board.pattern(digit), budget, None)?;
                Some(Solution { moves, digit })
            }))
        };
        (0..).find_map(&mut attempt).expect("every board can be solved")
    }
    // ANCHOR_END: deepen
}

/// The best solution of each board, in memory proportional to its length.
///
/// ```
/// use code::rotation_game::{ida_star, PROBLEM};
///
/// assert_eq!(ida_star::solve(&PROBLEM.sample())[1].letters(), "DDHH");
/// ```
// ANCHOR: solve
pub fn solve(batch: &Batch) -> Vec<Solution> {
    let mut search = Search { bound: missing, rule: may_follow, nodes: 0 };
    batch.boards.iter().map(|board| search.deepen(board)).collect()
}
// ANCHOR_END: solve

/// How many patterns [`solve`] looks at for `board`.
///
/// ```
/// use code::rotation_game::{ida_star::nodes, PROBLEM};
///
/// let sample = PROBLEM.sample();
/// assert!(nodes(&sample.boards[0]) < nodes(&sample.boards[1]));
/// ```
pub fn nodes(board: &Board) -> u64 {
    let mut search = Search { bound: missing, rule: may_follow, nodes: 0 };
    search.deepen(board);
    search.nodes
}
