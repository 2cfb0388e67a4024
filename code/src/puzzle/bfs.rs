//! Takes up positions in order of their distance from the start, each of them once.

use std::collections::VecDeque;

use crate::puzzle::{Answers, Board, Puzzle, Query, Search};

/// One query, in O((nm)²) time and memory.
///
/// ```
/// let puzzle = code::puzzle::PROBLEM.sample();
/// assert_eq!(code::puzzle::bfs::search(&puzzle.board, puzzle.queries[0]).moves, Some(2));
/// ```
// ANCHOR: search
pub fn search(board: &Board, query: Query) -> Search {
    let mut seen = vec![false; board.size() * board.size()];
    seen[query.start.index(board)] = true;
    let mut queue = VecDeque::from([(query.start, 0)]);
    let mut visits = 0;
    while let Some((position, moves)) = queue.pop_front() {
        if position.piece == query.target {
            return Search { moves: Some(moves), visits };
        }
        visits += 1;
        for next in position.moves(board) {
            if !seen[next.index(board)] {
                seen[next.index(board)] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    Search { moves: None, visits }
}
// ANCHOR_END: search

/// Every query by [`search`].
///
/// ```
/// use code::puzzle::{bfs, PROBLEM};
///
/// assert_eq!(bfs::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Answers {
    puzzle.queries.iter().map(|&query| search(&puzzle.board, query).moves).collect()
}
