//! Counts the greater targets that came earlier, with a segment tree.

use crate::matches::{targets::targets, Rows, MODULUS};
use crate::toolbox::segment_tree::SegmentTree;

/// How many pairs of `targets`, an arrangement of `0..n`, are out of order.
///
/// ```
/// assert_eq!(code::matches::segment_tree::inversions(&[2, 0, 3, 1]), 3);
/// ```
// ANCHOR: inversions
pub fn inversions(targets: &[u32]) -> u64 {
    let n = targets.len();
    let mut seen = SegmentTree::new(n, 0_u32, |left, right| left + right);
    let mut count = 0;
    for &target in targets {
        count += u64::from(seen.fold(target as usize + 1..n));
        seen.set(target as usize, 1);
    }
    count
}
// ANCHOR_END: inversions

/// The fewest swaps, in O(n log n) time.
///
/// ```
/// use code::matches::{segment_tree, Rows};
///
/// assert_eq!(segment_tree::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
// ANCHOR: solve
pub fn solve(rows: &Rows) -> u64 {
    inversions(&targets(rows)) % MODULUS
}
// ANCHOR_END: solve
