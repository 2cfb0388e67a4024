//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use crate::problem::{Limit, Pitfall};
use crate::rotation_game::ida_star::Search;
use crate::rotation_game::moves::may_follow;
use crate::rotation_game::pattern::{missing, Pattern, GOAL};
use crate::rotation_game::queue::{path_to, Seen};
use crate::rotation_game::rank::PATTERNS;
use crate::rotation_game::{bfs_per_digit, bfs_tagged};
use crate::rotation_game::{Batch, Board, Solution, BOARDS, DIGITS};

const CONTEST: &[Limit<Batch>] = &[BOARDS.at_most(30)];

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Batch, Vec<Solution>>] = &[
    Pitfall {
        name: "digit-tie",
        mistake: "Where two digits need equally many moves, it takes the smaller digit.",
        exposed_by: "1 2 1 2 3 2 2 2 1 1 1 2 1 3 2 2 1 1 3 3 3 3 3 3\n0\n",
        capacity: CONTEST,
        solve: |batch| batch.boards.iter().map(from_one_queue).collect(),
    },
    Pitfall {
        name: "commonest-digit",
        mistake: "It tries only the digit that has the most cells in the centre.",
        exposed_by: "2 2 2 2 1 1 2 2 2 1 1 1 3 3 2 1 1 1 3 3 3 3 3 3\n0\n",
        capacity: CONTEST,
        solve: |batch| batch.boards.iter().map(with_a_head_start).collect(),
    },
    Pitfall {
        name: "double-count",
        mistake: "Its bound counts each missing cell twice, and so can exceed the distance.",
        exposed_by: "3 3 2 3 1 1 2 2 2 3 1 2 2 2 2 1 1 1 3 3 1 1 3 3\n0\n",
        capacity: CONTEST,
        solve: |batch| batch.boards.iter().map(by_misplaced_cells).collect(),
    },
    Pitfall {
        name: "reversed-path",
        mistake: "It reverses the first path from the goal, which need not come first reversed.",
        exposed_by: "1 3 1 2 1 1 1 2 2 2 3 2 2 3 3 2 2 1 1 3 3 1 3 3\n0\n",
        capacity: CONTEST,
        solve: |batch| batch.boards.iter().map(from_the_goal).collect(),
    },
];

/// Pitfall `digit-tie`.
// ANCHOR: digit-tie
pub fn from_one_queue(board: &Board) -> Solution {
    let queue = bfs_tagged::search(board, &mut Seen::new(3 * PATTERNS));
    bfs_tagged::goals(&queue).remove(0)
}
// ANCHOR_END: digit-tie

/// Pitfall `commonest-digit`.
// ANCHOR: commonest-digit
pub fn with_a_head_start(board: &Board) -> Solution {
    let mut digits = DIGITS;
    digits.sort_by_key(|&digit| missing(board.pattern(digit)));
    bfs_per_digit::gather(board, digits[0], &mut Seen::new(PATTERNS))
}
// ANCHOR_END: commonest-digit

/// Pitfall `double-count`.
// ANCHOR: double-count
pub fn by_misplaced_cells(board: &Board) -> Solution {
    let misplaced = |pattern: Pattern| (pattern ^ GOAL).count_ones() as usize;
    Search { bound: misplaced, rule: may_follow, nodes: 0 }.deepen(board)
}
// ANCHOR_END: double-count

/// Pitfall `reversed-path`.
// ANCHOR: reversed-path
pub fn from_the_goal(board: &Board) -> Solution {
    let queue = bfs_per_digit::search(GOAL, &board.patterns(), &mut Seen::new(PATTERNS));
    let end = queue.len() - 1;
    let moves = path_to(&queue, end).iter().rev().map(|step| step.undo()).collect();
    let cell = queue[end].state.trailing_zeros() as usize;
    Solution { moves, digit: board.cells[cell] }
}
// ANCHOR_END: reversed-path
