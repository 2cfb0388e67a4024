//! The minimum of any range of a fixed row, in two look-ups.

use std::ops::Range;

use crate::truck::{Load, UNLIMITED};

/// A row, with the minimum of every window whose width is a power of two.
///
/// ```
/// let table = code::truck::sparse_table::SparseTable::new(vec![5, 2, 8, 6, 7]);
/// assert_eq!([table.minimum(0..5), table.minimum(2..5)], [2, 6]);
/// ```
// ANCHOR: table
pub struct SparseTable {
    /// Entry `[j][i]` is the minimum of the 2^j values from place `i` on.
    levels: Vec<Vec<Load>>,
}

impl SparseTable {
    /// Takes O(n log n) time and memory.
    pub fn new(row: Vec<Load>) -> Self {
        let mut levels = vec![row];
        while 1 << levels.len() <= levels[0].len() {
            let (halves, half) = (&levels[levels.len() - 1], 1 << (levels.len() - 1));
            let pairs = halves.iter().zip(&halves[half..]);
            levels.push(pairs.map(|(&left, &right)| left.min(right)).collect());
        }
        SparseTable { levels }
    }

    /// The least value in `range`, or `UNLIMITED` if it is empty.
    #[inline]
    pub fn minimum(&self, range: Range<usize>) -> Load {
        let Some(j) = range.len().checked_ilog2() else { return UNLIMITED };
        let windows = &self.levels[j as usize];
        windows[range.start].min(windows[range.end - (1 << j)])
    }
}
// ANCHOR_END: table
