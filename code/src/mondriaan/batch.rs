//! What every approach does around its count of one board.

use std::collections::BTreeMap;

use crate::mondriaan::{Batch, Board, Counts};

/// The answers for a batch. `count` sees each board of even area once, and upright.
///
/// ```
/// use code::mondriaan::{batch::count_each, Batch, Board};
///
/// let batch = Batch { boards: vec![Board::new(2, 9), Board::new(3, 3)] };
/// assert_eq!(count_each(&batch, |board| board.width), ["2", "0"]);
/// ```
// ANCHOR: each
pub fn count_each<N: ToString>(batch: &Batch, count: impl Fn(Board) -> N) -> Counts {
    let mut known = BTreeMap::new();
    let mut answer = |board: Board| match board.area() % 2 {
        0 => known.entry(board).or_insert_with(|| count(board).to_string()).clone(),
        _ => "0".to_owned(),
    };
    batch.boards.iter().map(|board| answer(board.upright())).collect()
}
// ANCHOR_END: each
