//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use crate::problem::{Limit, Pitfall};
use crate::truck::binary_lifting::{self, answer_from};
use crate::truck::floyd::{allow_stop, direct_loads};
use crate::truck::forest::{kruskal, Forest};
use crate::truck::{neighbours, Load, Task, M, N, NO_ROUTE};

const SMALL_TABLE: &[Limit<Task>] = &[N.at_most(300)];
const CONTEST_MAP: &[Limit<Task>] = &[N.at_most(100_000), M.at_most(1_000_000)];

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Task, Vec<Load>>] = &[
    Pitfall {
        name: "small-table",
        mistake: "Its table is sized for a subtask, and later cities fall off the end.",
        exposed_by: "1000 1\n1 1000 5\n1\n1 1000\n",
        capacity: &[M.at_most(200)],
        solve: with_checked_indices,
    },
    Pitfall {
        name: "last-road",
        mistake:
            "Of two roads between the same cities it keeps the later, not the stronger.",
        exposed_by: "2 2\n1 2 7\n1 2 3\n1\n1 2\n",
        capacity: SMALL_TABLE,
        solve: from_a_plain_table,
    },
    Pitfall {
        name: "loop-order",
        mistake:
            "The loop over the stop is innermost, so it reads entries that are not ready.",
        exposed_by: "4 3\n1 4 5\n4 3 5\n3 2 5\n1\n1 2\n",
        capacity: SMALL_TABLE,
        solve: pair_by_pair,
    },
    Pitfall {
        name: "one-root",
        mistake: "It hangs only the tree of city 1, as if the map were connected.",
        exposed_by: "3 1\n2 3 5\n1\n2 3\n",
        capacity: CONTEST_MAP,
        solve: from_the_capital,
    },
    Pitfall {
        name: "zero-limit",
        mistake: "It takes a road of limit 0 for no road, and answers -1 in place of 0.",
        exposed_by: "2 1\n1 2 0\n1\n1 2\n",
        capacity: CONTEST_MAP,
        solve: on_a_tidied_map,
    },
];

/// Pitfall `small-table`.
// ANCHOR: small-table
pub fn with_checked_indices(task: &Task) -> Vec<Load> {
    let cities = task.cities.min(999);
    let mut roads = task.roads.clone();
    roads.retain(|road| road.ends().iter().all(|&city| city <= cities));
    let mut best = direct_loads(cities, &roads);
    for via in 1..=cities {
        allow_stop(&mut best, via);
    }
    task.answer_each(|x, y| *best.get(x).and_then(|row| row.get(y)).unwrap_or(&NO_ROUTE))
}
// ANCHOR_END: small-table

/// Pitfall `last-road`.
// ANCHOR: last-road
pub fn from_a_plain_table(task: &Task) -> Vec<Load> {
    let mut best = direct_loads(task.cities, &[]);
    for road in &task.roads {
        let [a, b] = road.ends();
        (best[a][b], best[b][a]) = (road.limit, road.limit);
    }
    for via in 1..=task.cities {
        allow_stop(&mut best, via);
    }
    task.answer_each(|x, y| best[x][y])
}
// ANCHOR_END: last-road

/// Pitfall `loop-order`.
// ANCHOR: loop-order
pub fn pair_by_pair(task: &Task) -> Vec<Load> {
    let mut best = direct_loads(task.cities, &task.roads);
    for x in 1..=task.cities {
        for y in 1..=task.cities {
            let loads = (1..=task.cities).map(|via| best[x][via].min(best[via][y]));
            best[x][y] = loads.fold(best[x][y], Load::max);
        }
    }
    task.answer_each(|x, y| best[x][y])
}
// ANCHOR_END: loop-order

/// Pitfall `one-root`.
// ANCHOR: one-root
pub fn from_the_capital(task: &Task) -> Vec<Load> {
    let trees = neighbours(task.cities, &kruskal(task.cities, &task.roads));
    let mut forest = Forest::bare(task.cities);
    if task.cities > 0 {
        forest.hang_from(1, &trees);
    }
    answer_from(&forest, task)
}
// ANCHOR_END: one-root

/// Pitfall `zero-limit`.
// ANCHOR: zero-limit
pub fn on_a_tidied_map(task: &Task) -> Vec<Load> {
    let mut task = task.clone();
    task.roads.retain(|road| road.between[0] != road.between[1] && road.limit > 0);
    binary_lifting::solve(&task)
}
// ANCHOR_END: zero-limit
