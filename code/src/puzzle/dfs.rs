//! Tries moves depth first, and comes back to a position whenever it finds a quicker way there.

use crate::puzzle::{Answers, Board, Position, Puzzle, Query, Search, FAR};

/// Looks for the shortest solution of fewer than `limit` moves. `at_least` must never
/// overestimate the moves that an unsolved position still needs.
///
/// ```
/// use code::puzzle::{dfs::search, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// let below = |limit| search(&puzzle.board, puzzle.queries[0], limit, |_| 0).moves;
/// assert_eq!([below(2), below(3)], [None, Some(2)]);
/// ```
// ANCHOR: search
pub fn search(
    board: &Board,
    query: Query,
    limit: u32,
    at_least: impl Fn(Position) -> u32,
) -> Search {
    let mut earliest = vec![FAR; board.size() * board.size()];
    let mut stack = vec![(query.start, 0)];
    let (mut best, mut visits) = (limit, 0);
    while let Some((position, moves)) = stack.pop() {
        if position.piece == query.target {
            best = best.min(moves);
        } else if moves < earliest[position.index(board)]
            && moves + at_least(position) < best
        {
            earliest[position.index(board)] = moves;
            visits += 1;
            stack.extend(position.moves(board).map(|next| (next, moves + 1)));
        }
    }
    Search { moves: (best < limit).then_some(best), visits }
}
// ANCHOR_END: search

/// Every query by a search that knows nothing of the moves still needed.
///
/// ```
/// use code::puzzle::{dfs, PROBLEM};
///
/// assert_eq!(dfs::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Answers {
    let answer = |&query| search(&puzzle.board, query, FAR, |_| 0).moves;
    puzzle.queries.iter().map(answer).collect()
}
