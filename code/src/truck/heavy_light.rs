//! Cuts the maximum spanning forest into chains, so that a path is a few ranges of one row.

use crate::truck::forest::Forest;
use crate::truck::sparse_table::SparseTable;
use crate::truck::{Load, Task, NO_ROUTE, UNLIMITED};

/// For each city, the child with the most cities beneath it, if it has a child.
///
/// ```
/// use code::truck::{example, forest::Forest, heavy_light::heavy_children};
///
/// assert_eq!(heavy_children(&Forest::spanning(&example()))[1], Some(2));
/// ```
pub fn heavy_children(forest: &Forest) -> Vec<Option<usize>> {
    let mut size = vec![1; forest.nodes.len()];
    let mut heavy = vec![None; forest.nodes.len()];
    for &city in forest.order.iter().rev() {
        let parent = forest.nodes[city].parent;
        if parent != city {
            size[parent] += size[city];
            if heavy[parent].is_none_or(|other: usize| size[other] < size[city]) {
                heavy[parent] = Some(city);
            }
        }
    }
    heavy
}

/// The chains of a forest, laid end to end.
///
/// ```
/// use code::truck::{example, forest::Forest, heavy_light::Chains};
///
/// let chains = Chains::new(&Forest::spanning(&example()));
/// assert_eq!((chains.top[7], chains.place[7]), (4, chains.place[4] + 1));
/// ```
// ANCHOR: chains
pub struct Chains {
    /// The cities, chain by chain, each chain from its top down.
    pub row: Vec<usize>,
    /// Where each city stands in the row.
    pub place: Vec<usize>,
    /// The top of each city's chain.
    pub top: Vec<usize>,
}

impl Chains {
    /// Follows the heavy children down from every city that is not one itself.
    pub fn new(forest: &Forest) -> Chains {
        let heavy = heavy_children(forest);
        let (mut place, mut top) = (vec![0; heavy.len()], vec![0; heavy.len()]);
        let mut row = Vec::new();
        for &first in &forest.order {
            if heavy[forest.nodes[first].parent] != Some(first) {
                for city in std::iter::successors(Some(first), |&city| heavy[city]) {
                    (place[city], top[city]) = (row.len(), first);
                    row.push(city);
                }
            }
        }
        Chains { row, place, top }
    }
}
// ANCHOR_END: chains

/// The answers, in O(m log m + (n + q) log n) time.
///
/// ```
/// assert_eq!(code::truck::heavy_light::solve(&code::truck::example()), [4, 5, -1]);
/// ```
// ANCHOR: solve
pub fn solve(task: &Task) -> Vec<Load> {
    let forest = Forest::spanning(task);
    let (nodes, Chains { row, place, top }) = (&forest.nodes, Chains::new(&forest));
    let limits = row.iter().map(|&city| nodes[city].limit).collect();
    let limits = SparseTable::new(limits, row.len());
    task.answer_each(|mut x, mut y| {
        if nodes[x].root != nodes[y].root {
            return NO_ROUTE;
        }
        let mut load = UNLIMITED;
        while top[x] != top[y] {
            if nodes[top[x]].depth < nodes[top[y]].depth {
                (x, y) = (y, x);
            }
            load = load.min(limits.minimum(place[top[x]]..place[x] + 1));
            x = nodes[top[x]].parent;
        }
        let (upper, lower) = (place[x].min(place[y]), place[x].max(place[y]));
        load.min(limits.minimum(upper + 1..lower + 1))
    })
}
// ANCHOR_END: solve
