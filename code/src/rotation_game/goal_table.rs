//! Searches forwards from each board only as far as a table around the goal, which all the
//! boards share, and which grows for as long as that is cheaper than searching.

use crate::rotation_game::moves::may_follow;
use crate::rotation_game::pattern::{missing, neighbours, Pattern};
use crate::rotation_game::table::Table;
use crate::rotation_game::{best, Batch, Board, Move, Solution, DIGITS};

/// What any layer costs, in steps of the search. The first few are tiny, but they are the
/// ones that touch the table's memory for the first time.
const LAYER_FEE: u64 = 2_000;

/// Solves the boards of a batch, one after another.
///
/// ```
/// use code::rotation_game::{goal_table::Solver, PROBLEM};
///
/// let mut solver = Solver::for_boards(1);
/// assert_eq!(solver.solve(&PROBLEM.sample().boards[0]).letters(), "AC");
/// assert_eq!(solver.table.radius(), 0);
/// ```
pub struct Solver {
    /// All that is known so far. Any radius gives the same answers.
    pub table: Table,
    /// How many boards are expected, and how many have been started.
    boards: u64,
    started: u64,
    /// The patterns whose neighbours the search has tried since the table last grew.
    steps: u64,
}

impl Solver {
    /// A solver that expects so many boards. The number affects only its speed.
    pub fn for_boards(boards: usize) -> Solver {
        Solver { table: Table::of_radius(0), boards: boards as u64, started: 0, steps: 0 }
    }

    /// The best solution of `board`.
    // ANCHOR: solve
    pub fn solve(&mut self, board: &Board) -> Solution {
        self.started += 1;
        let patterns = board.patterns();
        let known = patterns.iter().filter_map(|&start| self.table.distance(start));
        let mut budget = known.min().unwrap_or(self.table.radius() + 1);
        loop {
            let found = DIGITS.into_iter().zip(patterns).filter_map(|(digit, start)| {
                Some(Solution { moves: self.within(start, budget, None)?, digit })
            });
            if let Some(solution) = best(found) {
                return solution;
            }
            budget += 1;
        }
    }
    // ANCHOR_END: solve

    /// The alphabetically first way to the goal in `budget` moves, given that none is shorter.
    // ANCHOR: within
    fn within(
        &mut self,
        from: Pattern,
        budget: usize,
        last: Option<Move>,
    ) -> Option<Vec<Move>> {
        if budget <= self.table.radius() {
            let near_enough = self.table.distance(from)? <= budget;
            return if near_enough { self.table.path(from) } else { None };
        }
        self.pay_for_a_step();
        for (step, next) in Move::ALL.into_iter().zip(neighbours(from)) {
            if last.is_none_or(|last| may_follow(last, step)) && missing(next) < budget {
                if let Some(mut moves) = self.within(next, budget - 1, Some(step)) {
                    moves.insert(0, step);
                    return Some(moves);
                }
            }
        }
        None
    }
    // ANCHOR_END: within

    /// Counts a step, and adds a layer once the whole batch, at this rate, would pay for it.
    // ANCHOR: pay
    fn pay_for_a_step(&mut self) {
        self.steps += 1;
        let price = LAYER_FEE + self.table.rim().len() as u64;
        if self.steps * self.boards.max(self.started) >= price * self.started {
            self.table.grow();
            self.steps = 0;
        }
    }
    // ANCHOR_END: pay
}

/// The best solution of one board.
///
/// ```
/// use code::rotation_game::{goal_table::solve_board, Move, PROBLEM};
///
/// let hint = solve_board(&PROBLEM.sample().boards[1]).moves[0];
/// assert_eq!(hint, Move::D);
/// ```
pub fn solve_board(board: &Board) -> Solution {
    Solver::for_boards(1).solve(board)
}

/// The best solution of each board.
///
/// ```
/// use code::rotation_game::{goal_table, PROBLEM};
///
/// assert_eq!(goal_table::solve(&PROBLEM.sample())[1].letters(), "DDHH");
/// ```
pub fn solve(batch: &Batch) -> Vec<Solution> {
    let mut solver = Solver::for_boards(batch.boards.len());
    batch.boards.iter().map(|board| solver.solve(board)).collect()
}
