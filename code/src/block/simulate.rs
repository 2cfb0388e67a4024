//! Takes the finished building down again, a layer at a time.

use std::ops::Range;

use crate::toolbox::row::Row;

/// Takes one block off every column that has one. Returns the runs that those columns formed.
///
/// ```
/// let mut heights = [2, 0, 1, 3];
/// assert_eq!(code::block::simulate::peel(&mut heights), [0..1, 2..4]);
/// assert_eq!(heights, [1, 0, 0, 2]);
/// ```
// ANCHOR: solve
pub fn peel(heights: &mut [u32]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut column = 0;
    while column < heights.len() {
        let start = column;
        while column < heights.len() && heights[column] > 0 {
            heights[column] -= 1;
            column += 1;
        }
        if column > start {
            runs.push(start..column);
        }
        column += 1;
    }
    runs
}

// ANCHOR_END: solve
/// The fewest steps, in O(n·h) time.
///
/// ```
/// use code::{block::simulate, toolbox::row::Row};
///
/// assert_eq!(simulate::solve(&Row::new([2, 1, 2])), 3);
/// ```
// ANCHOR: solve
pub fn solve(row: &Row) -> u64 {
    let mut standing = row.heights.clone();
    (0..row.tallest()).map(|_| peel(&mut standing).len() as u64).sum()
}
// ANCHOR_END: solve
