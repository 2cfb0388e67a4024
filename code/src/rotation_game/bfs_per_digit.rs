//! Three breadth-first searches for each board, one for each digit.

use crate::rotation_game::pattern::{neighbours, Pattern, GOAL};
use crate::rotation_game::queue::{path_to, Seen, Visit};
use crate::rotation_game::rank::{rank, PATTERNS};
use crate::rotation_game::{best, Batch, Board, Move, Solution, DIGITS};

/// The queue of a search from `start`, up to the first of `targets` that it meets.
/// Panics if there are no targets.
///
/// ```
/// use code::rotation_game::{bfs_per_digit::search, pattern::*, queue::Seen, rank::PATTERNS};
///
/// let after_c = neighbours(GOAL)[2];
/// assert_eq!(search(GOAL, &[after_c], &mut Seen::new(PATTERNS)).len(), 4);
/// ```
// ANCHOR: search
pub fn search(start: Pattern, targets: &[Pattern], seen: &mut Seen) -> Vec<Visit> {
    seen.clear();
    seen.insert(rank(start));
    let mut queue = vec![Visit { state: start, parent: None }];
    let mut head = 0;
    while !targets.contains(&queue[head].state) {
        for (step, state) in Move::ALL.into_iter().zip(neighbours(queue[head].state)) {
            if seen.insert(rank(state)) {
                queue.push(Visit { state, parent: Some((head as u32, step)) });
            }
        }
        head += 1;
    }
    queue.truncate(head + 1);
    queue
}
// ANCHOR_END: search

/// The best way of bringing `digit` to the centre.
///
/// ```
/// use code::rotation_game::{bfs_per_digit::gather, queue::Seen, rank::PATTERNS, PROBLEM};
///
/// let board = PROBLEM.sample().boards[0];
/// assert_eq!(gather(&board, 2, &mut Seen::new(PATTERNS)).letters(), "AC");
/// ```
// ANCHOR: solve
pub fn gather(board: &Board, digit: u8, seen: &mut Seen) -> Solution {
    let queue = search(board.pattern(digit), &[GOAL], seen);
    Solution { moves: path_to(&queue, queue.len() - 1), digit }
}

// ANCHOR_END: solve
/// The best solution of each board.
///
/// ```
/// use code::rotation_game::{bfs_per_digit, PROBLEM};
///
/// assert_eq!(bfs_per_digit::solve(&PROBLEM.sample())[1].letters(), "DDHH");
/// ```
// ANCHOR: solve
pub fn solve(batch: &Batch) -> Vec<Solution> {
    let mut seen = Seen::new(PATTERNS);
    let solve_board = |board: &Board| match board.winner() {
        Some(digit) => Solution { moves: Vec::new(), digit },
        None => best(DIGITS.map(|digit| gather(board, digit, &mut seen)))
            .expect("there are three solutions"),
    };
    batch.boards.iter().map(solve_board).collect()
}
// ANCHOR_END: solve
