//! Counts the runs of all the layers at once, in one pass over the blocks.

use crate::toolbox::row::Row;

/// What is known of one layer, part of the way along the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: solve
pub struct Layer {
    /// How many runs have started in it.
    pub runs: u32,
    /// The last column that reached it, counting from 1; 0 if none has.
    pub last: u32,
}

// ANCHOR_END: solve
/// Every layer of `row`, from the ground up.
///
/// ```
/// use code::block::layers::{survey, Layer};
/// use code::toolbox::row::Row;
///
/// let layers = survey(&Row::new([2, 1, 2, 1]));
/// assert_eq!(layers, [Layer { runs: 1, last: 4 }, Layer { runs: 2, last: 3 }]);
/// ```
// ANCHOR: solve
pub fn survey(row: &Row) -> Vec<Layer> {
    let mut layers = vec![Layer { runs: 0, last: 0 }; row.tallest() as usize];
    for (column, &height) in (1..).zip(&row.heights) {
        for layer in &mut layers[..height as usize] {
            if layer.last == 0 || layer.last != column - 1 {
                layer.runs += 1;
            }
            layer.last = column;
        }
    }
    layers
}

// ANCHOR_END: solve
/// The fewest steps, in time proportional to the number of columns and blocks.
///
/// ```
/// use code::{block::layers, toolbox::row::Row};
///
/// assert_eq!(layers::solve(&Row::new([2, 1, 2])), 3);
/// ```
// ANCHOR: solve
pub fn solve(row: &Row) -> u64 {
    survey(row).iter().map(|layer| u64::from(layer.runs)).sum()
}
// ANCHOR_END: solve
