//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use std::num::Wrapping;

use crate::flower::subsets::{chosen, is_zigzag};
use crate::flower::turning_points::longest;
use crate::problem::Pitfall;
use crate::toolbox::row::{Row, N};

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Row, u64>] = &[
    Pitfall {
        name: "two-ends",
        mistake: "It counts two ends even when all the heights are equal.",
        exposed_by: "2\n1 1\n",
        capacity: &[],
        solve: by_counting_corners,
    },
    Pitfall {
        name: "zero-sentinel",
        mistake: "It compares the first height with 0, and so throws leading zeros away.",
        exposed_by: "3\n0 1 0\n",
        capacity: &[],
        solve: by_merging_on_the_way,
    },
    Pitfall {
        name: "plateau",
        mistake:
            "It does not merge equal neighbours, so it misses a turn on level ground.",
        exposed_by: "4\n3 5 5 3\n",
        capacity: &[],
        solve: by_looking_both_ways,
    },
    Pitfall {
        name: "narrow-product",
        mistake: "It multiplies two differences in 32 bits.",
        exposed_by: "3\n0 50000 0\n",
        capacity: &[],
        solve: by_signs,
    },
    Pitfall {
        name: "last-flower",
        mistake: "When an even number of flowers stay, it never checks the last.",
        exposed_by: "4\n1 4 3 2\n",
        capacity: &[N.at_most(20)],
        solve: by_the_two_conditions,
    },
];

/// Pitfall `two-ends`.
// ANCHOR: two-ends
pub fn by_counting_corners(row: &Row) -> u64 {
    let mut heights = row.heights.clone();
    heights.dedup();
    let corners = heights.windows(3).filter(|trio| is_zigzag(trio));
    2 + corners.count() as u64
}
// ANCHOR_END: two-ends

/// Pitfall `zero-sentinel`.
// ANCHOR: zero-sentinel
pub fn by_merging_on_the_way(row: &Row) -> u64 {
    let mut merged = Vec::new();
    let mut previous = 0;
    for &height in &row.heights {
        if height != previous {
            merged.push(height);
        }
        previous = height;
    }
    longest(merged)
}
// ANCHOR_END: zero-sentinel

/// Pitfall `plateau`.
// ANCHOR: plateau
pub fn by_looking_both_ways(row: &Row) -> u64 {
    let level = row.heights.iter().min() == row.heights.iter().max();
    let ends = if level { 1 } else { 2 };
    let turns = row.heights.windows(3).filter(|trio| is_zigzag(trio));
    ends + turns.count() as u64
}
// ANCHOR_END: plateau

/// Pitfall `narrow-product`.
// ANCHOR: narrow-product
pub fn by_signs(row: &Row) -> u64 {
    let mut heights: Vec<_> = row.heights.iter().map(|&h| Wrapping(h as i32)).collect();
    heights.dedup();
    let product = |trio: &[Wrapping<i32>]| (trio[1] - trio[0]) * (trio[2] - trio[1]);
    let turns = heights.windows(3).filter(|trio| product(trio).0 < 0);
    (heights.len().min(2) + turns.count()) as u64
}
// ANCHOR_END: narrow-product

/// Pitfall `last-flower`.
// ANCHOR: last-flower
pub fn by_the_two_conditions(row: &Row) -> u64 {
    let mut most = 0;
    for mask in 0..1_u64 << row.heights.len() {
        let kept: Vec<u32> = chosen(&row.heights, mask).collect();
        let trios = || kept.windows(3).step_by(2);
        let a = trios().all(|trio| trio[1] > trio[0] && trio[1] > trio[2]);
        let b = trios().all(|trio| trio[1] < trio[0] && trio[1] < trio[2]);
        if a || b {
            most = most.max(kept.len());
        }
    }
    most as u64
}
// ANCHOR_END: last-flower
