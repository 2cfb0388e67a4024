//! Tries every choice of flowers, each held in the bits of one number.

use crate::toolbox::row::Row;

/// Whether `kept` goes strictly up and down by turns.
///
/// ```
/// use code::flower::subsets::is_zigzag;
///
/// assert!(is_zigzag(&[5, 1, 2]) && is_zigzag(&[7]));
/// assert!(!is_zigzag(&[5, 3, 2]) && !is_zigzag(&[7, 7]));
/// ```
// ANCHOR: solve
pub fn is_zigzag(kept: &[u32]) -> bool {
    kept.windows(2).all(|pair| pair[0] != pair[1])
        && kept.windows(3).all(|trio| (trio[0] < trio[1]) != (trio[1] < trio[2]))
}

// ANCHOR_END: solve
/// The heights whose bits are set in `mask`. Panics if there are more than 64 heights.
///
/// ```
/// let kept: Vec<u32> = code::flower::subsets::chosen(&[5, 3, 2], 0b101).collect();
/// assert_eq!(kept, [5, 2]);
/// ```
// ANCHOR: solve
pub fn chosen(heights: &[u32], mask: u64) -> impl Iterator<Item = u32> + '_ {
    (0..heights.len()).filter(move |i| (mask >> i) & 1 == 1).map(|i| heights[i])
}

// ANCHOR_END: solve
/// The most flowers that can stay, in O(n·2^n) time. Panics if n is 64 or more.
///
/// ```
/// use code::{flower::subsets, toolbox::row::Row};
///
/// assert_eq!(subsets::solve(&Row::new([3, 5, 5, 3])), 3);
/// ```
// ANCHOR: solve
pub fn solve(row: &Row) -> u64 {
    let mut longest = 0;
    let mut kept = Vec::new();
    for mask in 0..1_u64 << row.heights.len() {
        kept.clear();
        kept.extend(chosen(&row.heights, mask));
        if is_zigzag(&kept) {
            longest = longest.max(kept.len());
        }
    }
    longest as u64
}
// ANCHOR_END: solve
