//! Goes through the sticks in turn, and tries both taking and leaving each.

use crate::square_destroyer::grid::{each, Grid};
use crate::square_destroyer::{Answers, Grids};

/// A set of squares: bit i is the i-th whole square. There is room for those of a 5 × 5 grid.
pub type Squares = u64;

/// A grid with its geometry forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
// ANCHOR: cover
pub struct Cover {
    /// The squares to be broken.
    pub whole: Squares,
    /// For each stick, the squares that it breaks.
    pub breaks: Vec<Squares>,
}

// ANCHOR_END: cover
/// Which squares each standing stick breaks. Panics if more than 64 are whole.
///
/// ```
/// use code::square_destroyer::{take_or_skip::cover, Grid};
///
/// assert_eq!(cover(&Grid::new(1, &[])).breaks, [1, 1, 1, 1]);
/// ```
// ANCHOR: cover
pub fn cover(grid: &Grid) -> Cover {
    let outlines = grid.whole_squares();
    assert!(outlines.len() <= Squares::BITS as usize);
    let squares_with = |sticks| {
        let indices = (0..outlines.len()).filter(|&i| outlines[i] & sticks != 0);
        indices.map(|i| 1 << i).sum()
    };
    Cover {
        whole: squares_with(grid.standing()),
        breaks: each(grid.standing()).map(squares_with).collect(),
    }
}
// ANCHOR_END: cover

/// The fewest of the sticks `breaks` that break all of `whole`, if they can. It adds its calls
/// to `nodes`.
///
/// ```
/// use code::square_destroyer::take_or_skip::fewest;
///
/// assert_eq!(fewest(&[0b001, 0b011, 0b110], 0b111, &mut 0), Some(2));
/// assert_eq!(fewest(&[0b001, 0b011], 0b111, &mut 0), None);
/// ```
// ANCHOR: search
pub fn fewest(breaks: &[Squares], whole: Squares, nodes: &mut u64) -> Option<u32> {
    *nodes += 1;
    if whole == 0 {
        return Some(0);
    }
    let (broken, rest) = breaks.split_first()?;
    let skip = fewest(rest, whole, nodes);
    if whole & broken == 0 {
        return skip;
    }
    let take = fewest(rest, whole & !broken, nodes).map(|more| more + 1);
    take.into_iter().chain(skip).min()
}

// ANCHOR_END: search
/// The fewest sticks to remove, in time that doubles with every stick.
///
/// ```
/// use code::square_destroyer::{take_or_skip, Grid};
///
/// assert_eq!(take_or_skip::solve(&Grid::new(2, &[])), 3);
/// ```
// ANCHOR: search
pub fn solve(grid: &Grid) -> u32 {
    let Cover { whole, breaks } = cover(grid);
    fewest(&breaks, whole, &mut 0).expect("taking every stick breaks every square")
}
// ANCHOR_END: search

/// [`solve`] for every grid of an input.
pub fn solve_all(grids: &Grids) -> Answers {
    grids.iter().map(solve).collect()
}
