use book_tests::seeded;
use code::square_destroyer::matching::solve;
use code::square_destroyer::pitfalls::{
    by_strongest_stick, from_a_full_mask, with_a_head_start, with_a_quicker_bound,
};
use proptest::prelude::*;

use crate::square_destroyer::grids;

proptest! {
    #![proptest_config(seeded(100))]

    /// A 4 × 4 grid has 30 squares.
    #[test]
    fn narrow_shift_is_right_up_to_size_4(grid in grids(1..=4, 0..8)) {
        prop_assert_eq!(from_a_full_mask(&grid), solve(&grid));
    }

    #[test]
    fn starting_bound_is_right_up_to_12_sticks(grid in grids(1..=5, 0..12)) {
        prop_assert_eq!(with_a_head_start(&grid), solve(&grid).min(12));
    }

    #[test]
    fn greedy_and_overestimate_take_enough_sticks_and_at_most_one_a_square(grid in grids(1..=4, 0..8)) {
        let possible = solve(&grid)..=grid.whole().count() as u32;
        prop_assert!(possible.contains(&by_strongest_stick(&grid)));
        prop_assert!(possible.contains(&with_a_quicker_bound(&grid)));
    }
}
