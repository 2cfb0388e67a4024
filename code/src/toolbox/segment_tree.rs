//! A row whose entries can be changed, and combined over any range, each in O(log n) steps.

use std::ops::Range;

/// The nodes that between them hold exactly `range`, from left to right, in a tree whose
/// number of `leaves` is a power of two.
///
/// ```
/// assert!(code::toolbox::segment_tree::cover(8, 1..7).eq([9, 5, 6, 14]));
/// ```
// ANCHOR: cover
pub fn cover(leaves: usize, mut range: Range<usize>) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let fits = range.len().checked_ilog2()?;
        let leaf = leaves + range.start;
        // A node's first leaf is the node's own number with zeros appended.
        let height = fits.min(leaf.trailing_zeros());
        range.start += 1 << height;
        Some(leaf >> height)
    })
}
// ANCHOR_END: cover

/// A segment tree. `combine` must be associative, and combining with `neutral` must change
/// nothing. Its methods panic on an index or a range that is not within the row.
///
/// ```
/// let mut row = code::toolbox::segment_tree::SegmentTree::new(5, u32::MAX, u32::min);
/// row.set(1, 7);
/// row.set(4, 3);
/// assert_eq!((row.fold(0..4), row.fold(0..5)), (7, 3));
/// ```
#[derive(Clone, Debug)]
pub struct SegmentTree<T, Combine> {
    /// Node 1 is the root, and node `v` combines `2v` and `2v + 1`. The leaves are the
    /// second half.
    pub nodes: Vec<T>,
    len: usize,
    neutral: T,
    combine: Combine,
}

// ANCHOR: tree
impl<T: Copy, Combine: Fn(T, T) -> T> SegmentTree<T, Combine> {
    /// A row of `len` entries, all `neutral`.
    pub fn new(len: usize, neutral: T, combine: Combine) -> Self {
        let nodes = vec![neutral; 2 * len.next_power_of_two()];
        SegmentTree { nodes, len, neutral, combine }
    }

    /// Replaces the entry at `index`.
    pub fn set(&mut self, index: usize, value: T) {
        assert!(index < self.len, "the index is past the end of the row");
        let mut node = self.nodes.len() / 2 + index;
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            let (left, right) = (self.nodes[2 * node], self.nodes[2 * node + 1]);
            self.nodes[node] = (self.combine)(left, right);
        }
    }

    /// The entries in `range`, combined from left to right.
    pub fn fold(&self, range: Range<usize>) -> T {
        assert!(range.start <= range.end && range.end <= self.len, "no such range");
        let parts = cover(self.nodes.len() / 2, range).map(|node| self.nodes[node]);
        parts.fold(self.neutral, &self.combine)
    }
}
// ANCHOR_END: tree
