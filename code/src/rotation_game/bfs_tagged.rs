//! One breadth-first search for each board, whose states are a pattern and its digit.

use crate::rotation_game::pattern::{neighbours, GOAL};
use crate::rotation_game::queue::{path_to, Seen, Visit};
use crate::rotation_game::rank::{rank, PATTERNS};
use crate::rotation_game::{best, Batch, Board, Move, Solution};

/// The bits of a state that hold its pattern. The two above them hold its digit, less one.
const CELLS: u32 = (1 << 24) - 1;

/// The queue of a search for all three digits, to the end of the first layer that has a goal.
///
/// ```
/// use code::rotation_game::{bfs_tagged::search, queue::Seen, rank::PATTERNS, PROBLEM};
///
/// let queue = search(&PROBLEM.sample().boards[0], &mut Seen::new(3 * PATTERNS));
/// assert!(queue.len() <= 3 * (1 + 8 + 64));
/// ```
// ANCHOR: search
pub fn search(board: &Board, seen: &mut Seen) -> Vec<Visit> {
    seen.clear();
    let mut add = |queue: &mut Vec<Visit>, tag: u32, pattern, parent| {
        if seen.insert(tag as usize * PATTERNS + rank(pattern)) {
            queue.push(Visit { state: tag << 24 | pattern, parent });
        }
    };
    let mut queue = Vec::new();
    for (tag, pattern) in (0..).zip(board.patterns()) {
        add(&mut queue, tag, pattern, None);
    }
    let mut layer = 0..queue.len();
    while !queue[layer.clone()].iter().any(|visit| visit.state & CELLS == GOAL) {
        for head in layer.clone() {
            let state = queue[head].state;
            for (step, next) in Move::ALL.into_iter().zip(neighbours(state & CELLS)) {
                add(&mut queue, state >> 24, next, Some((head as u32, step)));
            }
        }
        layer = layer.end..queue.len();
    }
    queue
}
// ANCHOR_END: search

/// A solution for each goal in `queue`, in the queue's order.
///
/// ```
/// use code::rotation_game::{bfs_tagged::*, queue::Seen, rank::PATTERNS, PROBLEM};
///
/// let queue = search(&PROBLEM.sample().boards[0], &mut Seen::new(3 * PATTERNS));
/// assert_eq!(goals(&queue)[0].digit, 2);
/// ```
// ANCHOR: solve
pub fn goals(queue: &[Visit]) -> Vec<Solution> {
    let places = (0..queue.len()).filter(|&place| queue[place].state & CELLS == GOAL);
    let digit = |place: usize| (queue[place].state >> 24) as u8 + 1;
    places.map(|at| Solution { moves: path_to(queue, at), digit: digit(at) }).collect()
}

// ANCHOR_END: solve
/// The best solution of each board.
///
/// ```
/// use code::rotation_game::{bfs_tagged, PROBLEM};
///
/// assert_eq!(bfs_tagged::solve(&PROBLEM.sample())[1].letters(), "DDHH");
/// ```
// ANCHOR: solve
pub fn solve(batch: &Batch) -> Vec<Solution> {
    let mut seen = Seen::new(3 * PATTERNS);
    let solve_board = |board| {
        best(goals(&search(board, &mut seen))).expect("the search ends at a goal")
    };
    batch.boards.iter().map(solve_board).collect()
}
// ANCHOR_END: solve
