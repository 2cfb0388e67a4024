//! The minimum of any range of a fixed row, in constant time and little memory.

use std::ops::Range;

use crate::truck::sparse_table::SparseTable;
use crate::truck::Load;

/// How many places make a block; a power of two.
pub const BLOCK: usize = 16;

/// A row cut into blocks. Only the blocks, and not the places, have wide windows.
///
/// ```
/// let row = code::truck::range_minimum::RangeMinimum::new((0..100).rev().collect());
/// assert_eq!([row.minimum(3..6), row.minimum(3..91)], [94, 9]);
/// ```
// ANCHOR: minimum
pub struct RangeMinimum {
    places: SparseTable,
    blocks: SparseTable,
}

impl RangeMinimum {
    /// Takes about six numbers of memory for each place.
    pub fn new(row: Vec<Load>) -> Self {
        let count = row.len() / BLOCK;
        let places = SparseTable::new(row, BLOCK);
        let blocks = (0..count).map(|b| places.minimum(b * BLOCK..(b + 1) * BLOCK));
        RangeMinimum { blocks: SparseTable::new(blocks.collect(), count), places }
    }

    /// The least value in `range`.
    #[inline]
    pub fn minimum(&self, range: Range<usize>) -> Load {
        let whole_blocks = range.start.div_ceil(BLOCK)..range.end / BLOCK;
        self.places.minimum(range).min(self.blocks.minimum(whole_blocks))
    }
}
// ANCHOR_END: minimum
