//! For each flower, the longest zigzags that end on it, built from those that end earlier.

use crate::toolbox::row::Row;

/// The lengths of the longest zigzags that end on one flower. Alone, it counts as both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: solve
pub struct Best {
    /// The longest that arrives by a rise.
    pub up: u32,
    /// The longest that arrives by a fall.
    pub down: u32,
}

// ANCHOR_END: solve
/// The [`Best`] of every flower.
///
/// ```
/// use code::flower::dp::{table, Best};
///
/// assert_eq!(table(&[5, 1, 2])[2], Best { up: 3, down: 2 });
/// ```
// ANCHOR: solve
pub fn table(heights: &[u32]) -> Vec<Best> {
    let mut table: Vec<Best> = Vec::new();
    for &height in heights {
        let (mut up, mut down) = (0, 0);
        for (earlier, &its_height) in table.iter().zip(heights) {
            up = up.max(if its_height < height { earlier.down } else { 0 });
            down = down.max(if its_height > height { earlier.up } else { 0 });
        }
        table.push(Best { up: up + 1, down: down + 1 });
    }
    table
}

// ANCHOR_END: solve
/// The most flowers that can stay, in O(n²) time.
///
/// ```
/// use code::{flower::dp, toolbox::row::Row};
///
/// assert_eq!(dp::solve(&Row::new([3, 5, 5, 3])), 3);
/// ```
// ANCHOR: solve
pub fn solve(row: &Row) -> u64 {
    let lengths = table(&row.heights).into_iter().map(|best| best.up.max(best.down));
    lengths.max().unwrap_or(0).into()
}
// ANCHOR_END: solve
