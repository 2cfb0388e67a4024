//! Adds up how far each column rises above the one before.

use crate::toolbox::row::{stream, Row};
use crate::toolbox::scanner::{Result, Scanner};

/// How many blocks of a column of `height` have no block on their left.
///
/// ```
/// use code::block::differences::rise;
///
/// assert_eq!((rise(4, 7), rise(7, 3)), (3, 0));
/// ```
#[inline]
// ANCHOR: total
pub fn rise(previous: u32, height: u32) -> u32 {
    height.saturating_sub(previous)
}

// ANCHOR_END: total
/// The sum of all the rises, starting from the ground.
///
/// ```
/// assert_eq!(code::block::differences::total_rise([4, 7, 3]), 7);
/// ```
// ANCHOR: total
pub fn total_rise(heights: impl IntoIterator<Item = u32>) -> u64 {
    let (total, _) = heights.into_iter().fold((0, 0), |(total, previous), height| {
        (total + u64::from(rise(previous, height)), height)
    });
    total
}
// ANCHOR_END: total

/// The fewest steps, in O(n) time.
///
/// ```
/// use code::{block::differences, toolbox::row::Row};
///
/// assert_eq!(differences::solve(&Row::new([2, 1, 2])), 3);
/// ```
pub fn solve(row: &Row) -> u64 {
    total_rise(row.heights.iter().copied())
}

/// The fewest steps straight from the text, in constant memory.
///
/// ```
/// use code::{block::differences::solve_streaming, toolbox::scanner::scan};
///
/// assert_eq!(scan("3\n2 1 2\n", solve_streaming).unwrap(), 3);
/// ```
// ANCHOR: streaming
pub fn solve_streaming(scanner: &mut Scanner) -> Result<u64> {
    stream(scanner, |heights| total_rise(heights))
}
// ANCHOR_END: streaming
