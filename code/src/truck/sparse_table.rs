//! The minimum of any range of a fixed row, in two look-ups.

use std::ops::Range;

use crate::truck::{Load, UNLIMITED};

/// A row, with the minimum of every window whose width is a power of two.
///
/// ```
/// let table = code::truck::sparse_table::SparseTable::new(vec![5, 2, 8, 6, 7], 5);
/// assert_eq!([table.minimum(0..5), table.minimum(2..5)], [2, 6]);
/// ```
// ANCHOR: table
pub struct SparseTable {
    /// Entry `[j][i]` is the minimum of the 2^j values from place `i` on.
    levels: Vec<Vec<Load>>,
}

impl SparseTable {
    /// Keeps the windows of at most `widest` places. The row's length keeps them all.
    pub fn new(row: Vec<Load>, widest: usize) -> Self {
        let mut levels = vec![row];
        while 1 << levels.len() <= widest.min(levels[0].len()) {
            let (halves, half) = (&levels[levels.len() - 1], 1 << (levels.len() - 1));
            let pairs = halves.iter().zip(&halves[half..]);
            levels.push(pairs.map(|(&left, &right)| left.min(right)).collect());
        }
        SparseTable { levels }
    }

    /// The least value in `range`; if it is more than twice as long as the
    /// widest window, the least in the windows at its two ends.
    #[inline]
    pub fn minimum(&self, range: Range<usize>) -> Load {
        let Some(fits) = range.len().checked_ilog2() else { return UNLIMITED };
        let j = (fits as usize).min(self.levels.len() - 1);
        self.levels[j][range.start].min(self.levels[j][range.end - (1 << j)])
    }
}
// ANCHOR_END: table
