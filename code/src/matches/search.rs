//! Tries every way of swapping in both rows, with no theory at all.

use std::collections::{HashSet, VecDeque};

use crate::matches::{Rows, MODULUS};

/// The sum of the squared differences between matches that face each other.
///
/// ```
/// use code::matches::{search::distance, Rows};
///
/// assert_eq!(distance(&Rows::new(&[1, 3], &[7, 2])), 37);
/// ```
// ANCHOR: distance
pub fn distance(rows: &Rows) -> u128 {
    let pairs = rows.a.iter().zip(&rows.b);
    pairs.map(|(&a, &b)| u128::from(a.abs_diff(b)).pow(2)).sum()
}

// ANCHOR_END: distance
/// Everything that one swap can make of `rows`.
///
/// ```
/// use code::matches::{search::after_one_swap, Rows};
///
/// assert_eq!(after_one_swap(&Rows::new(&[1, 2, 3], &[4, 5, 6])).count(), 4);
/// ```
// ANCHOR: distance
pub fn after_one_swap(rows: &Rows) -> impl Iterator<Item = Rows> + '_ {
    (1..rows.a.len()).flat_map(|place| {
        let (mut in_a, mut in_b) = (rows.clone(), rows.clone());
        in_a.a.swap(place - 1, place);
        in_b.b.swap(place - 1, place);
        [in_a, in_b]
    })
}
// ANCHOR_END: distance

/// The fewest swaps, by a breadth-first search of all (n!)² arrangements.
///
/// ```
/// use code::matches::{search, Rows};
///
/// assert_eq!(search::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
// ANCHOR: solve
pub fn solve(start: &Rows) -> u64 {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    let mut best = (distance(start), 0);
    while let Some((rows, swaps)) = queue.pop_front() {
        // Pairs compare by distance first, and then by swaps.
        best = best.min((distance(&rows), swaps));
        for next in after_one_swap(&rows) {
            if seen.insert(next.clone()) {
                queue.push_back((next, swaps + 1));
            }
        }
    }
    best.1 % MODULUS
}
// ANCHOR_END: solve
