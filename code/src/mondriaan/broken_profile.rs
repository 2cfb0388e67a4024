//! Counts cell by cell. Bit c of a profile says whether the next cell of column c is covered.

use crate::mondriaan::{batch::count_each, Batch, Board, Counts};

/// The profiles that can follow `profile` once the next cell, in `column`, is dealt with.
///
/// ```
/// use code::mondriaan::broken_profile::moves;
///
/// assert!(moves(0b000, 0, 3).eq([0b001, 0b010]));
/// assert!(moves(0b101, 0, 3).eq([0b100]));
/// ```
// ANCHOR: moves
pub fn moves(profile: usize, column: u32, width: u32) -> impl Iterator<Item = usize> {
    let (here, right) = (1 << column, 2 << column);
    // Covered: pass over it, and the cell below is free.
    // Free: stand a domino here, and the cell below is covered.
    let pass_or_stand = profile ^ here;
    let room_to_lie = column + 1 < width && profile & (here | right) == 0;
    std::iter::once(pass_or_stand).chain(room_to_lie.then_some(profile | right))
}
// ANCHOR_END: moves

/// The counts by profile after one more cell, in `column`, given the counts `ways` before it.
///
/// ```
/// assert_eq!(code::mondriaan::broken_profile::advance(&[1, 0, 0, 0], 0, 2), [0, 1, 1, 0]);
/// ```
// ANCHOR: count
pub fn advance(ways: &[u128], column: u32, width: u32) -> Vec<u128> {
    let mut next = vec![0; ways.len()];
    for (profile, &count) in ways.iter().enumerate().filter(|(_, count)| **count > 0) {
        moves(profile, column, width).for_each(|after| next[after] += count);
    }
    next
}

// ANCHOR_END: count
/// The number of tilings of `board`, in O(hw·2^w) time.
///
/// ```
/// use code::mondriaan::{broken_profile::count, Board};
///
/// assert_eq!(count(Board::new(8, 8)), 12_988_816);
/// ```
// ANCHOR: count
pub fn count(board: Board) -> u128 {
    let mut ways = vec![0; 1 << board.width];
    ways[0] = 1;
    for _ in 0..board.height {
        for column in 0..board.width {
            ways = advance(&ways, column, board.width);
        }
    }
    ways[0]
}
// ANCHOR_END: count

/// The number of tilings of each board.
///
/// ```
/// use code::mondriaan::{broken_profile, Batch, Board};
///
/// assert_eq!(broken_profile::solve(&Batch { boards: vec![Board::new(2, 11)] }), ["144"]);
/// ```
pub fn solve(batch: &Batch) -> Counts {
    count_each(batch, count)
}
