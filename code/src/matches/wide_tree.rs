//! Orders the rows by radix sort, and counts in a shallow tree whose leaves are bits.
//!
//! The other approaches spend their time on branches that the processor cannot predict: in the
//! comparisons of a sort, and in walks of varying length through a tree. Here every match takes
//! the same steps.

use crate::matches::{distinct::read_rows, Rows, MODULUS};
use crate::toolbox::radix_sort::{counting_sort, extremes, radix_sort_with};
use crate::toolbox::scanner::{Result, Scanner};

/// A pile of about this many matches is sorted within the processor's cache. It is no power of
/// two, or piles of one size would all begin at addresses that compete for one spot in it.
const PILE: usize = 2000;

/// Deals the matches into piles, as `[height, place]`. Every match of a pile is shorter than
/// every match of a later one. Returns where each pile ends.
///
/// ```
/// let mut piles = [[0; 2]; 2];
/// assert_eq!(code::matches::wide_tree::deal(&[30, 10], &mut piles), [2]);
/// assert_eq!(piles, [[30, 0], [10, 1]]);
/// ```
// ANCHOR: deal
pub fn deal(heights: &[u32], piles: &mut [[u32; 2]]) -> Vec<usize> {
    // Each pile takes an equal share of the range of heights.
    let (least, greatest) = extremes(heights.iter().copied());
    let count = heights.len().div_ceil(PILE);
    let scale = ((count as u64) << 32) / (u64::from(greatest.abs_diff(least)) + 1);
    let pile_of = |height: u32| ((u64::from(height - least) * scale) >> 32) as usize;
    let matches = heights.iter().zip(0..).map(|(&height, place)| [height, place]);
    counting_sort(matches, piles, count, |&[height, _]| pile_of(height))
}
// ANCHOR_END: deal

/// Calls `write` with the rank and the place of every match in `row`. By then the heights are
/// no longer needed, so it may overwrite them. `room` is memory to work in.
///
/// ```
/// let mut row = [30, 10, 20];
/// let write = |row: &mut [u32], rank, place| row[place] = rank as u32;
/// code::matches::wide_tree::rank(&mut row, &mut Vec::new(), write);
/// assert_eq!(row, [2, 0, 1]);
/// ```
// ANCHOR: rank
pub fn rank(
    row: &mut [u32],
    room: &mut Vec<u32>,
    write: impl Fn(&mut [u32], usize, usize),
) {
    let n = row.len();
    if row.is_sorted() {
        return (0..n).for_each(|rank| write(row, rank, rank));
    } else if row.iter().rev().is_sorted() {
        return (0..n).for_each(|rank| write(row, rank, n - 1 - rank));
    }
    room.resize(2 * n, 0);
    let (piles, _) = room.as_chunks_mut();
    let (mut spare, mut start) = (Vec::new(), 0);
    for end in deal(row, piles) {
        let pile = &mut piles[start..end];
        radix_sort_with(pile, &mut spare, |&[height, _]| height);
        for (rank, &[_, place]) in (start..).zip(&*pile) {
            write(row, rank, place as usize);
        }
        start = end;
    }
}
// ANCHOR_END: rank

/// For each match of row b, the place in row a of the match with the same rank.
///
/// ```
/// use code::matches::{wide_tree::targets, Rows};
///
/// assert_eq!(targets(Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4]), Vec::new()), [0, 2, 3, 1]);
/// ```
// ANCHOR: solve
pub fn targets(Rows { mut a, mut b }: Rows, mut room: Vec<u32>) -> Vec<u32> {
    rank(&mut a, &mut room, |order_a, rank, place| order_a[rank] = place as u32);
    rank(&mut b, &mut room, |targets, rank, place| targets[place] = a[rank]);
    b
}

// ANCHOR_END: solve
/// How many children a node has.
pub const WIDTH: usize = 8;

/// The window that starts at `WIDTH - c` has all bits set in its first `c` entries only.
const MASKS: &[u32] = [[u32::MAX; WIDTH], [0; WIDTH]].as_flattened();

/// Entry `c` counts the members under the children that come after child `c`.
#[derive(Clone, Default)]
#[repr(align(32))] // No node lies across two cache lines.
pub struct Node(pub [u32; WIDTH]);

/// A set of numbers that can say how many of them are greater than a newcomer.
///
/// ```
/// let mut seen = code::matches::wide_tree::WideTree::new(1000);
/// assert_eq!([900, 5, 7, 6].map(|target| seen.insert(&[target])), [0, 1, 1, 2]);
/// ```
pub struct WideTree {
    /// One bit for each number, 64 to a word.
    pub words: Vec<u64>,
    /// The nodes, lowest level first.
    pub levels: Vec<Vec<Node>>,
}

impl WideTree {
    /// An empty set, with room for the numbers `0..n`.
    pub fn new(n: usize) -> Self {
        let words = vec![0; n.div_ceil(64)];
        let mut levels = Vec::new();
        let mut nodes = words.len();
        while nodes > 1 {
            nodes = nodes.div_ceil(WIDTH);
            levels.push(vec![Node::default(); nodes]);
        }
        WideTree { words, levels }
    }

    // ANCHOR: insert
    /// Adds the targets of `run`, which must be new and all lie in one word.
    /// Returns how many greater members they find, in total, as each arrives.
    pub fn insert(&mut self, run: &[u32]) -> u64 {
        let mut index = run[0] as usize / 64;
        let mut in_this_word = 0;
        for target in run {
            in_this_word += (self.words[index] >> (target % 64)).count_ones();
            self.words[index] |= 1 << (target % 64);
        }
        let (added, mut in_later_words) = (run.len() as u32, 0);
        for level in &mut self.levels {
            let child = index % WIDTH;
            index /= WIDTH;
            let Node(node) = &mut level[index];
            in_later_words += node[child];
            let before_child = &MASKS[WIDTH - child..];
            *node = std::array::from_fn(|c| node[c] + (added & before_child[c]));
        }
        u64::from(in_this_word) + u64::from(in_later_words) * u64::from(added)
    }
    // ANCHOR_END: insert
}

/// How many pairs of `targets`, an arrangement of `0..n`, are out of order.
///
/// ```
/// assert_eq!(code::matches::wide_tree::inversions(&[2, 0, 3, 1]), 3);
/// ```
// ANCHOR: solve
pub fn inversions(targets: &[u32]) -> u64 {
    let mut seen = WideTree::new(targets.len());
    targets.chunk_by(|x, y| x / 64 == y / 64).map(|run| seen.insert(run)).sum()
}
// ANCHOR_END: solve

/// The fewest swaps, in O(n log n) time.
///
/// ```
/// use code::matches::{wide_tree, Rows};
///
/// assert_eq!(wide_tree::solve(&Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), 2);
/// ```
pub fn solve(rows: &Rows) -> u64 {
    inversions(&targets(rows.clone(), Vec::new())) % MODULUS
}

/// [`solve`], in the memory that reading the input has already touched.
///
/// ```
/// use code::{matches::wide_tree::read_and_solve, toolbox::scanner::scan};
///
/// assert_eq!(scan("4  1 3 4 2  1 7 2 4", read_and_solve).unwrap(), 2);
/// ```
pub fn read_and_solve(scanner: &mut Scanner) -> Result<u64> {
    let (rows, room) = read_rows(scanner)?;
    Ok(inversions(&targets(rows, room)) % MODULUS)
}
