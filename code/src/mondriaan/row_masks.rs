//! Counts row by row. A mask holds the columns where a domino crosses the line between two rows.

use crate::mondriaan::{batch::count_each, Batch, Board, Counts};

/// Whether a row can be tiled when dominoes cross its top at `above` and its bottom at `below`.
///
/// ```
/// use code::mondriaan::row_masks::fits;
///
/// assert!(fits(0b0001, 0b1000, 4) && !fits(0b0001, 0b0100, 4));
/// ```
// ANCHOR: fits
pub fn fits(above: usize, below: usize, width: u32) -> bool {
    if above & below != 0 {
        return false;
    }
    let mut free = !(above | below) & ((1 << width) - 1);
    while free != 0 {
        // The first free cell can only pair with the one after it.
        let domino = 0b11 << free.trailing_zeros();
        if free & domino != domino {
            return false;
        }
        free ^= domino;
    }
    true
}
// ANCHOR_END: fits

/// For each mask below a row, the masks that can be above it. O(4^width) tests of [`fits`].
///
/// ```
/// assert_eq!(code::mondriaan::row_masks::predecessors(2)[0b00], [0b00, 0b11]);
/// ```
// ANCHOR: count
pub fn predecessors(width: u32) -> Vec<Vec<usize>> {
    let masks = 0..1 << width;
    let of = |below| masks.clone().filter(|&above| fits(above, below, width)).collect();
    masks.clone().map(of).collect()
}

// ANCHOR_END: count
/// The counts by mask for the line under row 0, 1, 2, and so on. Each is worked out one ahead.
///
/// ```
/// use code::mondriaan::row_masks::{lines, predecessors};
///
/// assert_eq!(lines(&predecessors(2)).nth(3), Some(vec![3, 0, 0, 2]));
/// ```
// ANCHOR: count
pub fn lines(predecessors: &[Vec<usize>]) -> impl Iterator<Item = Vec<u128>> + '_ {
    let mut top = vec![0; predecessors.len()];
    top[0] = 1;
    std::iter::successors(Some(top), |ways| {
        let total = |masks: &Vec<usize>| masks.iter().map(|&above| ways[above]).sum();
        Some(predecessors.iter().map(total).collect())
    })
}

// ANCHOR_END: count
/// The number of tilings of `board`.
///
/// ```
/// use code::mondriaan::{row_masks::count, Board};
///
/// assert_eq!(count(Board::new(8, 8)), 12_988_816);
/// ```
// ANCHOR: count
pub fn count(board: Board) -> u128 {
    let bottom = lines(&predecessors(board.width)).nth(board.height as usize);
    bottom.expect("the lines never end")[0]
}
// ANCHOR_END: count

/// The number of tilings of each board.
///
/// ```
/// use code::mondriaan::{row_masks, Batch, Board};
///
/// assert_eq!(row_masks::solve(&Batch { boards: vec![Board::new(2, 11)] }), ["144"]);
/// ```
pub fn solve(batch: &Batch) -> Counts {
    count_each(batch, count)
}
