//! Makes the swaps one by one, and counts them.

use crate::matches::{targets::targets, Rows, MODULUS};

/// Sorts `targets` by swapping neighbours, and returns how many swaps that took.
///
/// ```
/// let mut targets = [2, 0, 3, 1];
/// assert_eq!(code::matches::bubble::sort(&mut targets), 3);
/// assert_eq!(targets, [0, 1, 2, 3]);
/// ```
// ANCHOR: solve
pub fn sort(targets: &mut [u32]) -> u64 {
    let mut swaps = 0;
    for end in (1..targets.len()).rev() {
        // This sweep carries the greatest of `targets[..=end]` to `end`.
        for place in 0..end {
            if targets[place] > targets[place + 1] {
                targets.swap(place, place + 1);
                swaps += 1;
            }
        }
    }
    swaps
}

// ANCHOR_END: solve
/// The fewest swaps, in O(n²) time.
///
/// ```
/// use code::matches::{bubble, Rows};
///
/// assert_eq!(bubble::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
// ANCHOR: solve
pub fn solve(rows: &Rows) -> u64 {
    sort(&mut targets(rows)) % MODULUS
}
// ANCHOR_END: solve
