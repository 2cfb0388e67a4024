//! Counts the row's slopes. The flowers at their ends make a longest zigzag.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use crate::toolbox::row::{stream, Row};
use crate::toolbox::scanner::{Result, Scanner};

/// All that a walk along the row needs to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: walk
pub struct Walk {
    /// The height of the latest flower.
    pub height: u32,
    /// `Greater` on a rising slope, `Less` on a falling one, `Equal` before any.
    pub heading: Ordering,
    /// How many slopes have begun.
    pub slopes: u64,
}

impl Walk {
    /// The walk that stands on the first flower.
    pub fn start(height: u32) -> Walk {
        Walk { height, heading: Ordering::Equal, slopes: 0 }
    }

    /// Moves on to the next flower.
    pub fn step(self, height: u32) -> Walk {
        let heading = height.cmp(&self.height).then(self.heading);
        let turned = heading != self.heading;
        Walk { height, heading, slopes: self.slopes + u64::from(turned) }
    }
}
// ANCHOR_END: walk

/// The length of a longest zigzag: a [`Walk`] held in two counters, with no branch.
///
/// ```
/// assert_eq!(code::flower::turning_points::longest([5, 3, 2, 1, 2]), 3);
/// ```
// ANCHOR: solve
pub fn longest(heights: impl IntoIterator<Item = u32>) -> u64 {
    let mut heights = heights.into_iter();
    let Some(first) = heights.next() else { return 0 };
    let (_, up, down) = heights.fold((first, 1, 1), |(previous, up, down), height| {
        let new_up = select_unpredictable(height > previous, down + 1, up);
        let new_down = select_unpredictable(height < previous, up + 1, down);
        (height, new_up, new_down)
    });
    up.max(down)
}

// ANCHOR_END: solve
/// The most flowers that can stay, straight from the text and in constant memory.
///
/// ```
/// use code::{flower::turning_points::solve_streaming, toolbox::scanner::scan};
///
/// assert_eq!(scan("4\n3 5 5 3\n", solve_streaming).unwrap(), 3);
/// ```
// ANCHOR: solve
pub fn solve_streaming(scanner: &mut Scanner) -> Result<u64> {
    stream(scanner, |heights| longest(heights))
}
// ANCHOR_END: solve

/// The most flowers that can stay, in O(n) time.
///
/// ```
/// use code::{flower::turning_points, toolbox::row::Row};
///
/// assert_eq!(turning_points::solve(&Row::new([3, 5, 5, 3])), 3);
/// ```
pub fn solve(row: &Row) -> u64 {
    longest(row.heights.iter().copied())
}

/// The indices of the flowers of one longest zigzag.
///
/// ```
/// assert_eq!(code::flower::turning_points::choose(&[5, 3, 2, 1, 2]), [0, 3, 4]);
/// ```
// ANCHOR: choose
pub fn choose(heights: &[u32]) -> Vec<usize> {
    let mut kept = Vec::new();
    let Some(&first) = heights.first() else { return kept };
    let mut walk = Walk::start(first);
    for (index, &height) in heights.iter().enumerate() {
        walk = walk.step(height);
        // Unless the row has just turned, this flower takes the last one's place.
        kept.truncate(walk.slopes as usize);
        kept.push(index);
    }
    kept
}
// ANCHOR_END: choose
