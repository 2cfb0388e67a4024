//! The lemmas of the chapter on bit tricks, against loops over single bits.

use code::toolbox::bits::{count_ones, lowest_bit, members, subsets};

/// Every pattern of ten bits, at both ends of the word and in the middle.
fn sets() -> impl Iterator<Item = u64> {
    (0..1 << 10).flat_map(|low: u64| [low, low << 27, low << 54, !low])
}

#[test]
fn members_lowest_bit_and_count_match_a_plain_loop() {
    for set in sets() {
        let expected: Vec<usize> = (0..64).filter(|bit| set >> bit & 1 == 1).collect();
        assert!(members(set).eq(expected.iter().copied()));
        assert_eq!(lowest_bit(set), expected.first().map_or(0, |bit| 1 << bit));
        assert_eq!(count_ones(set), expected.len() as u64);
    }
}

#[test]
fn subsets_are_all_there_in_falling_order() {
    for set in 0..1 << 8 {
        assert!(subsets(set).eq((0..=set).rev().filter(|subset| subset & !set == 0)));
    }
}
