//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use std::num::Wrapping;

use crate::block::differences::rise;
use crate::problem::Pitfall;
use crate::toolbox::row::Row;

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Row, u64>] = &[
    Pitfall {
        name: "islands",
        mistake: "It charges each island its height, as if no dip could split a layer.",
        exposed_by: "3\n2 1 2\n",
        capacity: &[],
        solve: by_islands,
    },
    Pitfall {
        name: "no-ground",
        mistake: "It leaves out the first column's rise from the ground.",
        exposed_by: "2\n3 4\n",
        capacity: &[],
        solve: by_neighbours,
    },
    Pitfall {
        name: "unsigned-fall",
        mistake: "It subtracts unsigned heights, so a fall is never below zero.",
        exposed_by: "2\n3 1\n",
        capacity: &[],
        solve: by_clamping,
    },
    Pitfall {
        name: "flat-top",
        mistake: "It sees no peak or valley that is more than one column wide.",
        exposed_by: "4\n1 3 3 1\n",
        capacity: &[],
        solve: by_peaks_and_valleys,
    },
];

/// Pitfall `islands`.
// ANCHOR: islands
pub fn by_islands(row: &Row) -> u64 {
    let islands = row.heights.split(|&height| height == 0);
    let summits = islands.filter_map(|island| island.iter().max());
    summits.map(|&height| u64::from(height)).sum()
}
// ANCHOR_END: islands

/// Pitfall `no-ground`.
// ANCHOR: no-ground
pub fn by_neighbours(row: &Row) -> u64 {
    row.heights.windows(2).map(|pair| u64::from(rise(pair[0], pair[1]))).sum()
}
// ANCHOR_END: no-ground

/// Pitfall `unsigned-fall`.
// ANCHOR: unsigned-fall
pub fn by_clamping(row: &Row) -> u64 {
    let (mut total, mut previous) = (Wrapping(0), Wrapping(0));
    for &height in &row.heights {
        total += (Wrapping(height) - previous).max(Wrapping(0));
        previous = Wrapping(height);
    }
    total.0.into()
}
// ANCHOR_END: unsigned-fall

/// Pitfall `flat-top`.
// ANCHOR: flat-top
pub fn by_peaks_and_valleys(row: &Row) -> u64 {
    let (mut peaks, mut valleys) = (0_u64, 0_u64);
    for trio in [&[0], &row.heights[..], &[0]].concat().windows(3) {
        if trio[0] < trio[1] && trio[1] > trio[2] {
            peaks += u64::from(trio[1]);
        } else if trio[0] > trio[1] && trio[1] < trio[2] {
            valleys += u64::from(trio[1]);
        }
    }
    peaks.saturating_sub(valleys)
}
// ANCHOR_END: flat-top
