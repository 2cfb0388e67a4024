//! Sets of small numbers, each held in one word: bit i is 1 when i is a member.

use std::iter::successors;

/// The members of `set`, smallest first, in one step each.
///
/// ```
/// assert!(code::toolbox::bits::members(0b10110).eq([1, 2, 4]));
/// ```
// ANCHOR: members
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let smallest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(smallest)
    })
}
// ANCHOR_END: members

/// The set that holds only the smallest member of `set`; empty if `set` is.
///
/// ```
/// assert_eq!(code::toolbox::bits::lowest_bit(0b10110), 0b10);
/// ```
// ANCHOR: lowest
pub fn lowest_bit(set: u64) -> u64 {
    set & set.wrapping_neg()
}
// ANCHOR_END: lowest

/// Every subset of `set`, from `set` itself down to the empty one.
///
/// ```
/// assert!(code::toolbox::bits::subsets(0b101).eq([0b101, 0b100, 0b001, 0b000]));
/// ```
// ANCHOR: subsets
pub fn subsets(set: u64) -> impl Iterator<Item = u64> {
    successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
// ANCHOR_END: subsets

/// Adds each pair of neighbouring fields of `width` bits, making fields twice as wide.
/// `width` must be a power of two, at most 32.
///
/// ```
/// assert_eq!(code::toolbox::bits::add_pairs(0b11_01_10, 1), 0b10_01_01);
/// ```
// ANCHOR: count
pub fn add_pairs(fields: u64, width: u32) -> u64 {
    // Ones in every other field: ...010101, ...00110011, and so on.
    let lower = u64::MAX / ((1 << width) + 1);
    (fields & lower) + ((fields >> width) & lower)
}

// ANCHOR_END: count
/// How many members `set` has. This shows how `u64::count_ones` can work; programs use that.
///
/// ```
/// assert_eq!(code::toolbox::bits::count_ones(0b10110), 3);
/// ```
// ANCHOR: count
pub fn count_ones(set: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(set, add_pairs)
}
// ANCHOR_END: count

/// Eight bytes that are each 0 or 1, as eight bits.
///
/// ```
/// let flags = u64::from_le_bytes([1, 0, 1, 1, 0, 0, 0, 1]);
/// assert_eq!(code::toolbox::bits::pack_flags(flags), 0b1000_1101);
/// ```
#[inline]
pub fn pack_flags(flags: u64) -> u64 {
    // The product has flag i, from bit 8i, at bit 56 + i, and no two of its terms collide.
    flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
