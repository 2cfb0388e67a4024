//! Numbers the patterns 0, 1, 2, ... so that a table needs no room for other words.

use crate::rotation_game::pattern::Pattern;

/// How many patterns there are: the ways of choosing 8 cells from 24.
pub const PATTERNS: usize = 735_471;

/// How many values twelve bits can take.
const HALVES: usize = 1 << 12;

struct Counts {
    /// For each upper half, the patterns whose upper half is smaller.
    upper: [u32; HALVES],
    /// For each lower half, the smaller ones that have as many ones.
    lower: [u16; HALVES],
}

static SMALLER: Counts = count_smaller();

/// How many patterns are smaller than `pattern`, as numbers.
///
/// ```
/// use code::rotation_game::rank::{rank, PATTERNS};
///
/// assert_eq!([0xff, 0x17f, 0xff0000].map(rank), [0, 1, PATTERNS - 1]);
/// ```
#[inline]
// ANCHOR: rank
pub fn rank(pattern: Pattern) -> usize {
    let (upper, lower) = (pattern as usize / HALVES, pattern as usize % HALVES);
    SMALLER.upper[upper] as usize + SMALLER.lower[lower] as usize
}
// ANCHOR_END: rank

const fn count_smaller() -> Counts {
    let mut counts = Counts { upper: [0; HALVES], lower: [0; HALVES] };
    let mut halves_with_ones = [0; 13];
    let mut lower = 0;
    while lower < HALVES {
        let ones = lower.count_ones() as usize;
        counts.lower[lower] = halves_with_ones[ones];
        halves_with_ones[ones] += 1;
        lower += 1;
    }
    let (mut upper, mut patterns) = (0, 0);
    while upper < HALVES {
        counts.upper[upper] = patterns;
        let ones = upper.count_ones() as usize;
        if ones <= 8 {
            patterns += halves_with_ones[8 - ones] as u32;
        }
        upper += 1;
    }
    counts
}

/// Every pattern, in order of rank.
///
/// ```
/// assert_eq!(code::rotation_game::rank::all_patterns()[..3], [0xff, 0x17f, 0x1bf]);
/// ```
pub fn all_patterns() -> Vec<Pattern> {
    let next = |&pattern: &Pattern| {
        // The top one of the lowest run of ones goes up a place, and the rest to the bottom.
        let carried = pattern + (1 << pattern.trailing_zeros());
        Some(carried | (pattern ^ carried) >> (pattern.trailing_zeros() + 2))
    };
    std::iter::successors(Some(0xff), next).take(PATTERNS).collect()
}
