//! Works out every answer that the statement allows, and then only looks them up.

use crate::mondriaan::row_masks::{lines, predecessors};
use crate::mondriaan::{batch::count_each, Batch, Counts};

/// The statement's limit on both sides.
pub const LONGEST_SIDE: u32 = 11;

/// The number of tilings, by width and then by height, for sides from 0 to `longest`.
///
/// ```
/// assert_eq!(code::mondriaan::table::all_counts(4)[2], [1, 1, 2, 3, 5]);
/// ```
// ANCHOR: table
pub fn all_counts(longest: u32) -> Vec<Vec<u128>> {
    let by_height = |width| {
        let predecessors = predecessors(width);
        let flat_edges = lines(&predecessors).map(|ways| ways[0]);
        flat_edges.take(longest as usize + 1).collect()
    };
    (0..=longest).map(by_height).collect()
}
// ANCHOR_END: table

/// The number of tilings of each board.
///
/// ```
/// use code::mondriaan::{table, Batch, Board};
///
/// assert_eq!(table::solve(&Batch { boards: vec![Board::new(2, 11)] }), ["144"]);
/// ```
pub fn solve(batch: &Batch) -> Counts {
    let table = all_counts(LONGEST_SIDE);
    count_each(batch, |board| table[board.width as usize][board.height as usize])
}
