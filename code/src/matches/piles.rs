//! Ranks a row by radix sort, in piles that fit the processor's cache.

use crate::toolbox::radix_sort::{counting_sort, extremes, radix_sort_with};

/// A height that a row has twice, and the second place at which it stands.
pub type Repeat = [u32; 2];

/// A pile of about this many matches is sorted within the processor's cache. It is no power of
/// two, or piles of one size would all begin at addresses that compete for one spot in it.
const PILE: usize = 2000;

/// Deals the matches into piles, as `[height, place]`. Every match of a pile is shorter than
/// every match of a later one. Returns where each pile ends.
///
/// ```
/// let mut piles = [[0; 2]; 2];
/// assert_eq!(code::matches::piles::deal(&[30, 10], &mut piles), [2]);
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
/// no longer needed, so it may overwrite them. `piles` is memory to work in, as long as the row.
///
/// ```
/// let rank = |row: &mut [u32]| code::matches::piles::rank(row, &mut [[0; 2]; 3], |_, _, _| ());
/// assert_eq!(rank(&mut [30, 10, 20]), Ok(()));
/// assert_eq!(rank(&mut [30, 10, 30]), Err([30, 2]));
/// ```
// ANCHOR: rank
pub fn rank(
    row: &mut [u32],
    piles: &mut [[u32; 2]],
    write: impl Fn(&mut [u32], usize, usize),
) -> Result<(), Repeat> {
    let n = row.len();
    if row.is_sorted_by(|x, y| x < y) {
        (0..n).for_each(|rank| write(row, rank, rank));
    } else if row.is_sorted_by(|x, y| x > y) {
        (0..n).for_each(|rank| write(row, rank, n - 1 - rank));
    } else {
        let (mut spare, mut start) = (Vec::new(), 0);
        for end in deal(row, piles) {
            let pile = &mut piles[start..end];
            radix_sort_with(pile, &mut spare, |&[height, _]| height);
            if let Some(twins) = pile.windows(2).find(|two| two[0][0] == two[1][0]) {
                return Err(twins[1]);
            }
            for (rank, &[_, place]) in (start..).zip(&*pile) {
                write(row, rank, place as usize);
            }
            start = end;
        }
    }
    Ok(())
}
// ANCHOR_END: rank
