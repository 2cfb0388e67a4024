use std::collections::BTreeSet;

use book_tests::seeded;
use code::truck::binary_search::gets_through;
use code::truck::floyd::{direct_loads, solve};
use code::truck::pitfalls::{
    from_a_plain_table, from_the_capital, on_a_tidied_map, pair_by_pair,
    with_checked_indices, PITFALLS,
};
use code::truck::{neighbours, NO_ROUTE, PROBLEM};
use proptest::prelude::*;

use crate::truck::tasks;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_table_is_right_on_small_maps(task in tasks(6, 8)) {
        prop_assert_eq!(with_checked_indices(&task), solve(&task));
    }

    #[test]
    fn last_road_is_right_without_parallel_roads(mut task in tasks(6, 8)) {
        let mut joined = BTreeSet::new();
        task.roads.retain(|road| joined.insert(BTreeSet::from(road.between)));
        prop_assert_eq!(from_a_plain_table(&task), solve(&task));
    }

    #[test]
    fn loop_order_finds_only_real_routes_and_every_direct_one(task in tasks(6, 8)) {
        let (found, best) = (pair_by_pair(&task), solve(&task));
        let table = direct_loads(task.cities, &task.roads);
        for (i, direct) in task.answer_each(|x, y| table[x][y]).into_iter().enumerate() {
            prop_assert!((direct..=best[i]).contains(&found[i]));
        }
    }

    #[test]
    fn one_root_knows_only_what_city_1_can_reach(task in tasks(6, 8)) {
        let (map, mut expected) = (neighbours(task.cities, &task.roads), solve(&task));
        for (load, &[x, _]) in expected.iter_mut().zip(&task.queries) {
            if !gets_through(&map, 1, x as usize, 0) {
                *load = NO_ROUTE;
            }
        }
        prop_assert_eq!(from_the_capital(&task), expected);
    }

    #[test]
    fn zero_limit_is_right_except_for_answers_of_0(task in tasks(6, 8)) {
        let expected = solve(&task).into_iter().map(|load| if load == 0 { NO_ROUTE } else { load });
        prop_assert!(expected.eq(on_a_tidied_map(&task)));
    }
}

#[test]
fn a_map_with_no_cities_upsets_none_of_them() {
    let empty = PROBLEM.parse("0 0 0").unwrap();
    assert!(PITFALLS.iter().all(|pitfall| (pitfall.solve)(&empty).is_empty()));
}
