//! Keeps the marks in reverse, so that the greater targets are one prefix.

use crate::matches::{targets::targets, Rows, MODULUS};
use crate::toolbox::fenwick::Fenwick;

/// How many pairs of `targets`, an arrangement of `0..n`, are out of order.
///
/// ```
/// assert_eq!(code::matches::fenwick_mirrored::inversions(&[2, 0, 3, 1]), 3);
/// ```
// ANCHOR: inversions
pub fn inversions(targets: &[u32]) -> u64 {
    let n = targets.len();
    let mut seen = Fenwick::new(n);
    let mut count = 0;
    for &target in targets {
        let mirrored = n - 1 - target as usize;
        count += seen.prefix(mirrored);
        seen.add(mirrored, 1);
    }
    count as u64
}
// ANCHOR_END: inversions

/// The fewest swaps, in O(n log n) time.
///
/// ```
/// use code::matches::{fenwick_mirrored, Rows};
///
/// assert_eq!(fenwick_mirrored::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
// ANCHOR: solve
pub fn solve(rows: &Rows) -> u64 {
    inversions(&targets(rows)) % MODULUS
}
// ANCHOR_END: solve
