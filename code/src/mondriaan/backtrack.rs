//! Builds every tiling, always covering the first free cell next.

use crate::mondriaan::{batch::count_each, Batch, Board, Counts};

/// The dominoes that can cover the first cell not in `covered`. Each is a set of two cells, which
/// are numbered row by row. The board must have fewer than 128 cells, and one must be free.
///
/// ```
/// use code::mondriaan::{backtrack::next_dominoes, Board};
///
/// assert!(next_dominoes(Board::new(2, 2), 0).eq([0b0011, 0b0101]));
/// ```
// ANCHOR: search
pub fn next_dominoes(board: Board, covered: u128) -> impl Iterator<Item = u128> {
    let cell = covered.trailing_ones();
    let (row, column) = (cell / board.width, cell % board.width);
    let right = (column + 1 < board.width).then_some(cell + 1);
    let below = (row + 1 < board.height).then_some(cell + board.width);
    let partners = right.into_iter().chain(below);
    let dominoes = partners.map(move |partner| (1 << cell) | (1 << partner));
    dominoes.filter(move |domino| domino & covered == 0)
}

// ANCHOR_END: search
/// The number of ways to tile the cells not in `covered`.
///
/// ```
/// use code::mondriaan::{backtrack::completions, Board};
///
/// assert_eq!(completions(Board::new(4, 4), 0), 36);
/// ```
// ANCHOR: search
pub fn completions(board: Board, covered: u128) -> u64 {
    if u64::from(covered.trailing_ones()) == board.area() {
        return 1;
    }
    let dominoes = next_dominoes(board, covered);
    dominoes.map(|domino| completions(board, covered | domino)).sum()
}
// ANCHOR_END: search

/// The number of tilings of each board.
///
/// ```
/// use code::mondriaan::{backtrack, Batch, Board};
///
/// assert_eq!(backtrack::solve(&Batch { boards: vec![Board::new(2, 11)] }), ["144"]);
/// ```
pub fn solve(batch: &Batch) -> Counts {
    count_each(batch, |board| completions(board, 0))
}
