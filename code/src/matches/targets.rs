//! Turns two rows of heights into one row of places to go to.

use crate::matches::Rows;

/// The places of the matches, from the shortest match to the tallest.
///
/// ```
/// assert_eq!(code::matches::targets::order(&[30, 10, 20]), [1, 2, 0]);
/// ```
// ANCHOR: targets
pub fn order(heights: &[u32]) -> Vec<u32> {
    let mut matches: Vec<(u32, u32)> = heights.iter().copied().zip(0..).collect();
    matches.sort_unstable();
    matches.iter().map(|&(_, place)| place).collect()
}

// ANCHOR_END: targets
/// For each match of row b, the place in row a of the match with the same rank.
///
/// ```
/// use code::matches::{targets::targets, Rows};
///
/// assert_eq!(targets(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), [0, 2, 3, 1]);
/// ```
// ANCHOR: targets
pub fn targets(rows: &Rows) -> Vec<u32> {
    let mut targets = vec![0; rows.b.len()];
    for (place_in_a, place_in_b) in order(&rows.a).into_iter().zip(order(&rows.b)) {
        targets[place_in_b as usize] = place_in_a;
    }
    targets
}
// ANCHOR_END: targets
