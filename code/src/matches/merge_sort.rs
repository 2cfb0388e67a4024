//! Sorts by merging, and counts how many targets each one overtakes.

use crate::matches::{targets::targets, Rows, MODULUS};

/// Sorts `targets`, and returns how many pairs were out of order. `spare` is room to work in.
///
/// ```
/// assert_eq!(code::matches::merge_sort::sort(&mut [2, 0, 3, 1], &mut Vec::new()), 3);
/// ```
// ANCHOR: sort
pub fn sort(targets: &mut [u32], spare: &mut Vec<u32>) -> u64 {
    if targets.len() < 2 {
        return 0;
    }
    let (left, right) = targets.split_at_mut(targets.len() / 2);
    let mut count = sort(left, spare) + sort(right, spare);

    spare.clear();
    let mut taken = 0;
    for &target in right.iter() {
        while taken < left.len() && left[taken] <= target {
            spare.push(left[taken]);
            taken += 1;
        }
        // `target` overtakes all that is still waiting on the left.
        count += (left.len() - taken) as u64;
        spare.push(target);
    }
    spare.extend_from_slice(&left[taken..]);
    targets.copy_from_slice(spare);
    count
}
// ANCHOR_END: sort

/// The fewest swaps, in O(n log n) time.
///
/// ```
/// use code::matches::{merge_sort, Rows};
///
/// assert_eq!(merge_sort::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
// ANCHOR: solve
pub fn solve(rows: &Rows) -> u64 {
    sort(&mut targets(rows), &mut Vec::new()) % MODULUS
}
// ANCHOR_END: solve
