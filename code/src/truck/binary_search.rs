//! Bisects on the load, and tries each guess by a search of the map.

use crate::truck::{neighbours, Load, Neighbours, Task, NO_ROUTE};

/// Whether a truck that carries `load` can get from `x` to `y`.
///
/// ```
/// use code::truck::{binary_search::gets_through, neighbours, PROBLEM};
///
/// let map = neighbours(4, &PROBLEM.sample().roads);
/// assert!(gets_through(&map, 1, 3, 3) && !gets_through(&map, 1, 3, 4));
/// ```
// ANCHOR: search
pub fn gets_through(map: &Neighbours, x: usize, y: usize, load: Load) -> bool {
    let mut seen = vec![false; map.len()];
    seen[x] = true;
    let mut to_visit = vec![x];
    while let Some(city) = to_visit.pop() {
        for &(next, limit) in &map[city] {
            if !seen[next] && limit >= load {
                seen[next] = true;
                to_visit.push(next);
            }
        }
        if seen[y] {
            return true;
        }
    }
    false
}
// ANCHOR_END: search

/// The answers, in O(q (n + m) log z) time, where z is the highest limit.
///
/// ```
/// assert_eq!(code::truck::binary_search::solve(&code::truck::example()), [4, 5, -1]);
/// ```
// ANCHOR: solve
pub fn solve(task: &Task) -> Vec<Load> {
    let map = neighbours(task.cities, &task.roads);
    let highest = task.roads.iter().map(|road| road.limit).max().unwrap_or(0);
    task.answer_each(|x, y| {
        if !gets_through(&map, x, y, 0) {
            return NO_ROUTE;
        }
        let (mut low, mut high) = (0, highest);
        while low < high {
            let guess = high - (high - low) / 2;
            if gets_through(&map, x, y, guess) {
                low = guess;
            } else {
                high = guess - 1;
            }
        }
        low
    })
}
// ANCHOR_END: solve
