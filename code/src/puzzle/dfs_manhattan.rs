//! The depth-first search, with a lower bound on the moves that are still needed.

use crate::puzzle::{dfs, Answers, Board, Cell, Position, Puzzle, Query, Search, FAR};

/// The rows plus the columns between two cells.
///
/// ```
/// use code::puzzle::{dfs_manhattan::manhattan, Board};
///
/// let board = Board::drawn(&[".#.", "..."]);
/// assert_eq!(manhattan(&board, board.cell(1, 1), board.cell(1, 3)), 2);
/// ```
// ANCHOR: bound
pub fn manhattan(board: &Board, from: Cell, to: Cell) -> u32 {
    let (from, to) = (board.place(from), board.place(to));
    (from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])) as u32
}

/// No solution is shorter than this. The piece must not be on the target already.
pub fn at_least(board: &Board, position: Position, target: Cell) -> u32 {
    let first_step = manhattan(board, position.blank, position.piece);
    first_step + 3 * (manhattan(board, position.piece, target) - 1)
}

/// One query.
pub fn search(board: &Board, query: Query) -> Search {
    dfs::search(board, query, FAR, |position| at_least(board, position, query.target))
}
// ANCHOR_END: bound

/// Every query by [`search`].
///
/// ```
/// use code::puzzle::{dfs_manhattan, PROBLEM};
///
/// assert_eq!(dfs_manhattan::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Answers {
    puzzle.queries.iter().map(|&query| search(&puzzle.board, query).moves).collect()
}
