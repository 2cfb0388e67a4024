use book_tests::seeded;
use code::matches::bubble::solve;
use code::matches::pitfalls::{
    by_adding_journeys, by_comparing_disorder, by_ranks, by_sending_home,
};
use code::matches::{targets::targets, Rows};
use proptest::prelude::*;

use crate::matches::any_rows;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ranks_for_places_and_rows_apart_are_right_if_a_row_is_sorted(mut rows in any_rows(8)) {
        rows.a.sort_unstable();
        prop_assert_eq!([by_ranks(&rows), by_comparing_disorder(&rows)], [solve(&rows); 2]);
    }

    /// The middle one of three falling targets has to move both ways.
    #[test]
    fn half_the_journeys_is_right_unless_three_targets_fall(rows in any_rows(6)) {
        let row = targets(&rows);
        let in_the_middle = |i: usize| {
            row[..i].iter().any(|&left| left > row[i]) && row[i..].iter().any(|&right| right < row[i])
        };
        let three_fall = (0..row.len()).any(in_the_middle);
        prop_assert_eq!(by_adding_journeys(&rows) == solve(&rows), !three_fall);
    }
}

#[test]
fn distant_swaps_reverse_a_row_pair_by_pair() {
    for n in 0..8 {
        let rows = Rows { a: (0..n).collect(), b: (0..n).rev().collect() };
        assert_eq!(by_sending_home(&rows), u64::from(n / 2));
    }
}
