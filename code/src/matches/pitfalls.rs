//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use crate::matches::fenwick::inversions;
use crate::matches::targets::{order, targets};
use crate::matches::{Rows, MODULUS};
use crate::problem::Pitfall;

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Rows, u64>] = &[
    Pitfall {
        name: "ranks-for-places",
        mistake:
            "It pairs the ranks that share a place, not the places that share a rank.",
        exposed_by: "3\n1 3 2\n2 3 1\n",
        capacity: &[],
        solve: by_ranks,
    },
    Pitfall {
        name: "rows-apart",
        mistake: "It counts each row's inversions separately, and subtracts.",
        exposed_by: "3\n2 1 3\n1 3 2\n",
        capacity: &[],
        solve: by_comparing_disorder,
    },
    Pitfall {
        name: "distant-swaps",
        mistake: "It swaps matches that are not neighbours.",
        exposed_by: "3\n1 2 3\n3 2 1\n",
        capacity: &[],
        solve: by_sending_home,
    },
    Pitfall {
        name: "half-the-journeys",
        mistake:
            "It assumes that every swap brings both matches nearer to their targets.",
        exposed_by: "3\n1 2 3\n3 2 1\n",
        capacity: &[],
        solve: by_adding_journeys,
    },
];

/// Pitfall `ranks-for-places`.
// ANCHOR: ranks-for-places
pub fn by_ranks(rows: &Rows) -> u64 {
    // Ordering the order gives the rank of the match at each place.
    let (ranks_a, ranks_b) = (order(&order(&rows.a)), order(&order(&rows.b)));
    let mut targets = vec![0; ranks_b.len()];
    for (&rank_a, &rank_b) in ranks_a.iter().zip(&ranks_b) {
        targets[rank_b as usize] = rank_a;
    }
    inversions(&targets) % MODULUS
}
// ANCHOR_END: ranks-for-places

/// Pitfall `rows-apart`.
// ANCHOR: rows-apart
pub fn by_comparing_disorder(rows: &Rows) -> u64 {
    let swaps_to_sort = |heights| inversions(&order(heights));
    swaps_to_sort(&rows.a).abs_diff(swaps_to_sort(&rows.b)) % MODULUS
}
// ANCHOR_END: rows-apart

/// Pitfall `distant-swaps`.
// ANCHOR: distant-swaps
pub fn by_sending_home(rows: &Rows) -> u64 {
    let mut targets = targets(rows);
    let mut swaps = 0;
    for place in 0..targets.len() {
        while targets[place] as usize != place {
            let home = targets[place] as usize;
            targets.swap(place, home);
            swaps += 1;
        }
    }
    swaps % MODULUS
}
// ANCHOR_END: distant-swaps

/// Pitfall `half-the-journeys`.
// ANCHOR: half-the-journeys
pub fn by_adding_journeys(rows: &Rows) -> u64 {
    let journey = |(place, target): (u32, u32)| u64::from(place.abs_diff(target));
    let steps: u64 = (0..).zip(targets(rows)).map(journey).sum();
    steps / 2 % MODULUS
}
// ANCHOR_END: half-the-journeys
