//! The minimum of any range of a fixed row, in constant time and little memory.

use crate::truck::sparse_table::SparseTable;
use crate::truck::{Load, UNLIMITED};

/// How many places make a block.
pub const BLOCK: usize = 32;

/// A row cut into blocks, with a sparse table over the blocks alone.
///
/// ```
/// let row = code::truck::range_minimum::RangeMinimum::new((0..100).rev().collect());
/// assert_eq!([row.minimum(3, 5), row.minimum(3, 90)], [94, 9]);
/// ```
pub struct RangeMinimum {
    values: Vec<Load>,
    /// The minimum from the start of each place's block up to the place.
    from_start: Vec<Load>,
    /// The minimum from each place to the end of its block.
    to_end: Vec<Load>,
    blocks: SparseTable,
}

impl RangeMinimum {
    /// Takes O(n) time and memory, as the table has fewer levels than a block has places.
    pub fn new(values: Vec<Load>) -> Self {
        let (mut from_start, mut to_end) = (values.clone(), values.clone());
        from_start.chunks_mut(BLOCK).for_each(|block| keep_least(block.iter_mut()));
        to_end.chunks_mut(BLOCK).for_each(|block| keep_least(block.iter_mut().rev()));
        let blocks = SparseTable::new(to_end.iter().step_by(BLOCK).copied().collect());
        RangeMinimum { values, from_start, to_end, blocks }
    }

    /// The least value from place `first` to place `last`, both included.
    #[inline]
    // ANCHOR: minimum
    pub fn minimum(&self, first: usize, last: usize) -> Load {
        if first / BLOCK == last / BLOCK {
            return self.values[first..last + 1]
                .iter()
                .copied()
                .fold(UNLIMITED, Load::min);
        }
        let between = self.blocks.minimum(first / BLOCK + 1..last / BLOCK);
        self.to_end[first].min(between).min(self.from_start[last])
    }
    // ANCHOR_END: minimum
}

/// Replaces each value by the least so far.
fn keep_least<'a>(values: impl Iterator<Item = &'a mut Load>) {
    let mut least = UNLIMITED;
    for value in values {
        least = least.min(*value);
        *value = least;
    }
}
