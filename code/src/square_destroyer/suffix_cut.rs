//! Take or skip, with the sticks tidied first and hopeless branches cut.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::square_destroyer::take_or_skip::{cover, Cover, Squares};
use crate::square_destroyer::{Answers, Grid, Grids};

/// Puts the sticks that break most squares first. [`solve`] does without: the suffix cut gains
/// more from the statement's order than the other cut gains from this one.
///
/// ```
/// let mut breaks = [0b100, 0b011];
/// code::square_destroyer::suffix_cut::strongest_first(&mut breaks);
/// assert_eq!(breaks, [0b011, 0b100]);
/// ```
// ANCHOR: tidy
pub fn strongest_first(breaks: &mut [Squares]) {
    breaks.sort_by_key(|broken| Reverse(broken.count_ones()));
}

// ANCHOR_END: tidy
/// Of sticks that break the same squares, keeps the first.
///
/// ```
/// let mut breaks = vec![0b01, 0b10, 0b01];
/// code::square_destroyer::suffix_cut::drop_equal(&mut breaks);
/// assert_eq!(breaks, [0b01, 0b10]);
/// ```
// ANCHOR: tidy
pub fn drop_equal(breaks: &mut Vec<Squares>) {
    let mut seen = BTreeSet::new();
    breaks.retain(|&broken| seen.insert(broken));
}
// ANCHOR_END: tidy

/// Entry i is all that the sticks from the i-th on can break. The last entry is empty.
///
/// ```
/// assert_eq!(code::square_destroyer::suffix_cut::suffix_unions(&[4, 1]), [5, 1, 0]);
/// ```
// ANCHOR: unions
pub fn suffix_unions(breaks: &[Squares]) -> Vec<Squares> {
    let mut reach = vec![0; breaks.len() + 1];
    for i in (0..breaks.len()).rev() {
        reach[i] = reach[i + 1] | breaks[i];
    }
    reach
}
// ANCHOR_END: unions

/// A search that remembers its best answer.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    breaks: &'a [Squares],
    reach: &'a [Squares],
    /// The fewest sticks that have been seen to do the job.
    pub best: u32,
    /// How many calls it has made.
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// Searches `cover` to the end. Entry i of `reach` must hold all that the sticks from the
    /// i-th on can break, and the entry after the last stick must be empty.
    ///
    /// ```
    /// use code::square_destroyer::{suffix_cut::Search, take_or_skip::Cover};
    ///
    /// let cover = Cover { whole: 0b11, breaks: vec![0b10, 0b01] };
    /// assert_eq!(Search::run(&cover, &[0b11, 0b01, 0]).best, 2);
    /// ```
    pub fn run(cover: &'a Cover, reach: &'a [Squares]) -> Self {
        // One stick a square is always enough.
        let best = cover.whole.count_ones();
        let mut search = Search { breaks: &cover.breaks, reach, best, nodes: 0 };
        search.visit(0, cover.whole, 0);
        search
    }

    // ANCHOR: visit
    fn visit(&mut self, next: usize, whole: Squares, taken: u32) {
        self.nodes += 1;
        if whole == 0 {
            self.best = self.best.min(taken);
            return;
        }
        let cannot_win = taken + 1 >= self.best;
        let cannot_finish = whole & !self.reach[next] != 0;
        if cannot_win || cannot_finish {
            return;
        }
        if whole & self.breaks[next] != 0 {
            self.visit(next + 1, whole & !self.breaks[next], taken + 1);
        }
        self.visit(next + 1, whole, taken);
    }
    // ANCHOR_END: visit
}

/// The fewest sticks to remove.
///
/// ```
/// use code::square_destroyer::{suffix_cut, Grid};
///
/// assert_eq!(suffix_cut::solve(&Grid::new(3, &[])), 6);
/// ```
// ANCHOR: solve
pub fn solve(grid: &Grid) -> u32 {
    let mut cover = cover(grid);
    drop_equal(&mut cover.breaks);
    Search::run(&cover, &suffix_unions(&cover.breaks)).best
}
// ANCHOR_END: solve

/// [`solve`] for every grid of an input.
pub fn solve_all(grids: &Grids) -> Answers {
    grids.iter().map(solve).collect()
}
