//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use crate::problem::Pitfall;
use crate::square_destroyer::grid::each;
use crate::square_destroyer::ida_star::{deepen, lower_bound, survivors, within};
use crate::square_destroyer::{Answers, Grid, Grids, Sticks, PITFALL_CAPACITY};

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Grids, Answers>] = &[
    Pitfall {
        name: "narrow-shift",
        mistake: "It makes the set of all squares with a 32-bit shift, and a 5 × 5 grid has 55.",
        exposed_by: "1\n5\n0\n",
        capacity: PITFALL_CAPACITY,
        solve: |grids| grids.iter().map(from_a_full_mask).collect(),
    },
    Pitfall {
        name: "starting-bound",
        mistake: "It assumes that 12 sticks are enough for any 5 × 5 grid, and some need 14.",
        exposed_by: "1\n5\n0\n",
        capacity: PITFALL_CAPACITY,
        solve: |grids| grids.iter().map(with_a_head_start).collect(),
    },
    Pitfall {
        name: "greedy",
        mistake: "It always takes a stick that breaks most squares, and never looks back.",
        exposed_by: "1\n4\n0\n",
        capacity: PITFALL_CAPACITY,
        solve: |grids| grids.iter().map(by_strongest_stick).collect(),
    },
    Pitfall {
        name: "overestimate",
        mistake: "Its bound counts a stick for every whole cell, though one stick can break two.",
        exposed_by: "1\n2\n0\n",
        capacity: PITFALL_CAPACITY,
        solve: |grids| grids.iter().map(with_a_quicker_bound).collect(),
    },
];

/// Pitfall `narrow-shift`.
// ANCHOR: narrow-shift
pub fn from_a_full_mask(grid: &Grid) -> u32 {
    let count = grid.squares().count() as u32;
    let all = u64::from(1_u32.wrapping_shl(count) - 1);
    let wanted = grid.squares().enumerate().filter(|(i, _)| all >> i & 1 == 1);
    let outlines: Vec<Sticks> = wanted.map(|(_, square)| grid.outline(square)).collect();
    deepen(&survivors(&outlines, grid.missing), lower_bound, &mut 0)
}
// ANCHOR_END: narrow-shift

/// Pitfall `starting-bound`.
// ANCHOR: starting-bound
pub fn with_a_head_start(grid: &Grid) -> u32 {
    let whole = grid.whole_squares();
    let mut best = [0, 1, 3, 6, 9, 12][grid.size as usize];
    while best > 0 && within(&whole, best - 1, lower_bound, &mut 0) {
        best -= 1;
    }
    best
}
// ANCHOR_END: starting-bound

/// Pitfall `greedy`.
// ANCHOR: greedy
pub fn by_strongest_stick(grid: &Grid) -> u32 {
    let mut whole = grid.whole_squares();
    let mut taken = 0;
    while !whole.is_empty() {
        let outcomes = each(grid.standing()).map(|stick| survivors(&whole, stick));
        whole = outcomes.min_by_key(Vec::len).unwrap_or_default();
        taken += 1;
    }
    taken
}
// ANCHOR_END: greedy

/// Pitfall `overestimate`.
// ANCHOR: overestimate
pub fn with_a_quicker_bound(grid: &Grid) -> u32 {
    let bound = |whole: &[Sticks]| {
        let cells = whole.iter().filter(|square| square.count_ones() == 4);
        lower_bound(whole).max(cells.count() as u32)
    };
    deepen(&grid.whole_squares(), bound, &mut 0)
}
// ANCHOR_END: overestimate
