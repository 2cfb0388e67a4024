//! Orders the rows by radix sort, and counts in a shallow tree whose leaves are bits.
//!
//! The other approaches handle each match about log n times in a sort, and then in walks whose
//! lengths the processor cannot predict. Here every match takes the same few steps.

use crate::matches::piles::rank;
use crate::matches::reader::{read_and_check, Checked};
use crate::matches::{Rows, MODULUS};
use crate::toolbox::scanner::{Result, Scanner};

/// For each match of row b, the place in row a of the match with the same rank.
///
/// ```
/// use code::matches::{wide_tree::targets, Rows};
///
/// assert_eq!(targets(Rows::new(&[1, 3, 4, 2], &[1, 7, 2, 4])), Ok(vec![0, 2, 3, 1]));
/// ```
// ANCHOR: solve
pub fn targets(Rows { mut a, mut b }: Rows) -> Checked<Vec<u32>> {
    let piles = &mut vec![[0; 2]; a.len()];
    rank(&mut a, piles, |order_a, rank, place| order_a[rank] = place as u32)
        .map_err(|repeat| (0, repeat))?;
    rank(&mut b, piles, |targets, rank, place| targets[place] = a[rank])
        .map_err(|repeat| (1, repeat))?;
    Ok(b)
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
    inversions(&targets(rows.clone()).expect("the heights differ")) % MODULUS
}

/// [`solve`], with one sort of each row serving to rank it and to check it.
///
/// ```
/// use code::{matches::wide_tree::read_and_solve, toolbox::scanner::scan};
///
/// assert_eq!(scan("4  1 3 4 2  1 7 2 4", read_and_solve).unwrap(), 2);
/// ```
pub fn read_and_solve(scanner: &mut Scanner) -> Result<u64> {
    Ok(inversions(&read_and_check(scanner, targets)?) % MODULUS)
}
