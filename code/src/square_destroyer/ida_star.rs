//! Iterative deepening: asks whether 0 sticks will do, then 1, and so on, and abandons a branch
//! once a lower bound shows that it is over budget.

use crate::square_destroyer::grid::{each, Grid, Sticks};
use crate::square_destroyer::{Answers, Grids};

/// The squares of `whole` that are still whole once `stick` is gone.
///
/// ```
/// assert_eq!(code::square_destroyer::ida_star::survivors(&[0b011, 0b110], 0b001), [0b110]);
/// ```
// ANCHOR: search
pub fn survivors(whole: &[Sticks], stick: Sticks) -> Vec<Sticks> {
    let mut rest = whole.to_vec();
    rest.retain(|square| square & stick == 0);
    rest
}

// ANCHOR_END: search
/// Whether `budget` sticks can break all of `whole`, given a `bound` that never overestimates
/// how many are needed. It adds its calls to `nodes`.
///
/// ```
/// use code::square_destroyer::{ida_star::within, Grid};
///
/// let whole = Grid::new(2, &[]).whole_squares();
/// assert_eq!([2, 3].map(|budget| within(&whole, budget, |_| 0, &mut 0)), [false, true]);
/// ```
// ANCHOR: search
pub fn within(whole: &[Sticks], budget: u32, bound: Bound, nodes: &mut u64) -> bool {
    *nodes += 1;
    let Some(&smallest) = whole.first() else {
        return true;
    };
    if budget == 0 || bound(whole) > budget {
        return false;
    }
    each(smallest).any(|stick| within(&survivors(whole, stick), budget - 1, bound, nodes))
}

/// An estimate of how many sticks it takes to break some squares.
pub type Bound = fn(&[Sticks]) -> u32;

// ANCHOR_END: search
/// The least budget for which [`within`] succeeds.
///
/// ```
/// use code::square_destroyer::{ida_star::deepen, Grid};
///
/// assert_eq!(deepen(&Grid::new(2, &[]).whole_squares(), |_| 0, &mut 0), 3);
/// ```
// ANCHOR: search
pub fn deepen(whole: &[Sticks], bound: Bound, nodes: &mut u64) -> u32 {
    let mut budget = bound(whole);
    while !within(whole, budget, bound, nodes) {
        budget += 1;
    }
    budget
}
// ANCHOR_END: search

/// Some squares of `whole` of which no two share a stick.
///
/// ```
/// use code::square_destroyer::ida_star::disjoint;
///
/// assert!(disjoint(&[0b0011, 0b0110, 0b1100]).eq([0b0011, 0b1100]));
/// ```
// ANCHOR: bound
pub fn disjoint(whole: &[Sticks]) -> impl Iterator<Item = Sticks> + '_ {
    let mut used = 0;
    whole.iter().copied().filter(move |square| {
        let apart = square & used == 0;
        if apart {
            used |= square;
        }
        apart
    })
}

// ANCHOR_END: bound
/// At least this many sticks are needed to break all of `whole`.
///
/// ```
/// use code::square_destroyer::{ida_star::lower_bound, Grid};
///
/// assert_eq!(lower_bound(&Grid::new(3, &[]).whole_squares()), 5);
/// ```
// ANCHOR: bound
pub fn lower_bound(whole: &[Sticks]) -> u32 {
    disjoint(whole).count() as u32
}

// ANCHOR_END: bound
/// The fewest sticks to remove.
///
/// ```
/// use code::square_destroyer::{ida_star, Grid};
///
/// assert_eq!(ida_star::solve(&Grid::new(4, &[])), 9);
/// ```
// ANCHOR: bound
pub fn solve(grid: &Grid) -> u32 {
    deepen(&grid.whole_squares(), lower_bound, &mut 0)
}
// ANCHOR_END: bound

/// [`solve`] for every grid of an input.
pub fn solve_all(grids: &Grids) -> Answers {
    grids.iter().map(solve).collect()
}
