//! A row of numbers that can be changed and summed, each in O(log n) steps.

use std::iter::successors;
use std::ops::Range;

/// The largest power of two that divides `cell`: how many entries that cell sums.
///
/// ```
/// assert_eq!([6, 7, 8].map(code::toolbox::fenwick::low), [2, 1, 8]);
/// ```
// ANCHOR: down
pub fn low(cell: usize) -> usize {
    cell & cell.wrapping_neg()
}

// ANCHOR_END: down
/// The cells that between them sum the first `end` entries.
///
/// ```
/// assert!(code::toolbox::fenwick::down(13).eq([13, 12, 8]));
/// ```
// ANCHOR: down
pub fn down(end: usize) -> impl Iterator<Item = usize> {
    successors(Some(end), |&cell| Some(cell - low(cell))).take_while(|&cell| cell > 0)
}
// ANCHOR_END: down

/// The cells whose sums include the entry at `index`, in a row of `len` entries.
///
/// ```
/// assert!(code::toolbox::fenwick::up(4, 16).eq([5, 6, 8, 16]));
/// ```
// ANCHOR: up
pub fn up(index: usize, len: usize) -> impl Iterator<Item = usize> {
    successors(Some(index + 1), |&cell| Some(cell + low(cell)))
        .take_while(move |&cell| cell <= len)
}
// ANCHOR_END: up

/// A Fenwick tree. Its methods panic on an index or a range that is not within the row.
///
/// ```
/// let mut row = code::toolbox::fenwick::Fenwick::new(8);
/// row.add(2, 10);
/// row.add(5, -3);
/// assert_eq!((row.prefix(3), row.sum(3..8)), (10, -3));
/// ```
#[derive(Clone, Debug)]
// ANCHOR: tree
pub struct Fenwick {
    /// `cells[c]` is the sum of the entries `c - low(c)..c`.
    pub cells: Vec<i64>,
}

impl Fenwick {
    /// A row of `len` zeros.
    pub fn new(len: usize) -> Self {
        Fenwick { cells: vec![0; len + 1] }
    }

    /// Adds `amount` to the entry at `index`.
    pub fn add(&mut self, index: usize, amount: i64) {
        let len = self.cells.len() - 1;
        assert!(index < len, "the index is past the end of the row");
        up(index, len).for_each(|cell| self.cells[cell] += amount);
    }

    /// The sum of the first `end` entries.
    pub fn prefix(&self, end: usize) -> i64 {
        down(end).map(|cell| self.cells[cell]).sum()
    }

    /// The sum of the entries in `range`.
    pub fn sum(&self, range: Range<usize>) -> i64 {
        assert!(range.start <= range.end, "the range runs backwards");
        self.prefix(range.end) - self.prefix(range.start)
    }
}
// ANCHOR_END: tree
