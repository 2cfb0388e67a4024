use book_tests::seeded;
use code::team_them_up::groups::{sizes, sound_groups};
use code::team_them_up::pitfalls::by_keeping_level;
use proptest::prelude::*;

use crate::team_them_up::parties;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn greedy_sets_each_groups_gap_against_the_gap_so_far(party in parties(10)) {
        let expected = sound_groups(&party).map(|groups| {
            let gaps = groups.iter().map(|group| sizes(group)).map(|[a, b]| a.abs_diff(b));
            gaps.fold(0, usize::abs_diff)
        });
        let gap = by_keeping_level(&party).map(|[a, b]| a.len().abs_diff(b.len()));
        prop_assert_eq!(gap, expected);
    }
}
