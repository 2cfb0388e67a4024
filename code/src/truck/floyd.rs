//! Floyd's algorithm with max and min: the best load between every two cities.

use crate::truck::{Load, Road, Task, NO_ROUTE, UNLIMITED};

/// The best load between every two cities on a route with no stop on the way.
///
/// ```
/// let roads = code::truck::PROBLEM.sample().roads;
/// assert_eq!(code::truck::floyd::direct_loads(4, &roads)[1][2..], [4, 1, -1]);
/// ```
// ANCHOR: direct
pub fn direct_loads(cities: usize, roads: &[Road]) -> Vec<Vec<Load>> {
    let mut best = vec![vec![NO_ROUTE; cities + 1]; cities + 1];
    for (city, row) in best.iter_mut().enumerate() {
        row[city] = UNLIMITED;
    }
    for road in roads {
        let [a, b] = road.ends();
        best[a][b] = best[a][b].max(road.limit);
        best[b][a] = best[a][b];
    }
    best
}
// ANCHOR_END: direct

/// One round: routes may now stop at `via` too.
///
/// ```
/// use code::truck::{floyd, PROBLEM};
///
/// let mut best = floyd::direct_loads(4, &PROBLEM.sample().roads);
/// floyd::allow_stop(&mut best, 2);
/// assert_eq!(best[1][3], 3);
/// ```
// ANCHOR: solve
pub fn allow_stop(best: &mut [Vec<Load>], via: usize) {
    let from_via = best[via].clone();
    for row in best.iter_mut().filter(|row| row[via] != NO_ROUTE) {
        let to_via = row[via];
        for (load, &onwards) in row.iter_mut().zip(&from_via) {
            *load = (*load).max(to_via.min(onwards));
        }
    }
}

// ANCHOR_END: solve
/// The answers, in O(n³ + m + q) time and O(n²) memory.
///
/// ```
/// assert_eq!(code::truck::floyd::solve(&code::truck::example()), [4, 5, -1]);
/// ```
// ANCHOR: solve
pub fn solve(task: &Task) -> Vec<Load> {
    let mut best = direct_loads(task.cities, &task.roads);
    for via in 1..=task.cities {
        allow_stop(&mut best, via);
    }
    task.answer_each(|x, y| best[x][y])
}
// ANCHOR_END: solve
