//! Climbs the maximum spanning forest in jumps of 1, 2, 4, ... roads.

use crate::truck::forest::{Forest, Node};
use crate::truck::{Load, Task, NO_ROUTE, UNLIMITED};

/// A stretch of roads that leads towards the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: table
pub struct Jump {
    /// The city where it lands.
    pub to: u32,
    /// The least limit on the way.
    pub limit: Load,
}

// ANCHOR_END: table
/// Entry `[j][v]` is the jump of 2^j roads from city `v`, or to the root if that is nearer.
///
/// ```
/// use code::truck::{binary_lifting::{jump_table, Jump}, forest::Forest, PROBLEM};
///
/// let forest = Forest::spanning(&PROBLEM.sample());
/// assert_eq!(jump_table(&forest.nodes)[1][3], Jump { to: 1, limit: 3 });
/// ```
// ANCHOR: table
pub fn jump_table(nodes: &[Node]) -> Vec<Vec<Jump>> {
    let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let step = |node: &Node| Jump { to: node.parent as u32, limit: node.limit };
    let mut table: Vec<Vec<Jump>> = vec![nodes.iter().map(step).collect()];
    while 1 << table.len() <= deepest {
        let halves = &table[table.len() - 1];
        let doubled = halves.iter().map(|first| {
            let second = halves[first.to as usize];
            Jump { to: second.to, limit: first.limit.min(second.limit) }
        });
        table.push(doubled.collect());
    }
    table
}
// ANCHOR_END: table

/// The jumps that make up the path between two cities of one tree, each with its first city.
///
/// ```
/// use code::truck::{binary_lifting::*, forest::Forest, PROBLEM};
///
/// let nodes = Forest::spanning(&PROBLEM.sample()).nodes;
/// assert_eq!(climb(&nodes, &jump_table(&nodes), 1, 3), [(3, Jump { to: 1, limit: 3 })]);
/// ```
// ANCHOR: climb
pub fn climb(
    nodes: &[Node],
    table: &[Vec<Jump>],
    x: usize,
    y: usize,
) -> Vec<(usize, Jump)> {
    let mut taken = Vec::with_capacity(3 * table.len() + 2);
    let mut take = |level: &[Jump], city: usize| {
        taken.push((city, level[city]));
        level[city].to as usize
    };
    let (mut x, mut y) = if nodes[x].depth < nodes[y].depth { (y, x) } else { (x, y) };
    let difference = nodes[x].depth - nodes[y].depth;
    for (j, level) in table.iter().enumerate() {
        if difference >> j & 1 == 1 {
            x = take(level, x);
        }
    }
    if x != y {
        for level in table.iter().rev() {
            if level[x].to != level[y].to {
                (x, y) = (take(level, x), take(level, y));
            }
        }
        take(&table[0], x);
        take(&table[0], y);
    }
    taken
}
// ANCHOR_END: climb

/// The answers that `forest` gives to the task's queries, in O((n + q) log n) time.
///
/// ```
/// use code::truck::{binary_lifting::answer_from, forest::Forest, PROBLEM};
///
/// assert_eq!(answer_from(&Forest::bare(4), &PROBLEM.sample()), [-1, -1, -1]);
/// ```
// ANCHOR: solve
pub fn answer_from(forest: &Forest, task: &Task) -> Vec<Load> {
    let (nodes, table) = (&forest.nodes, jump_table(&forest.nodes));
    task.answer_each(|x, y| {
        if nodes[x].root != nodes[y].root {
            return NO_ROUTE;
        }
        let jumps = climb(nodes, &table, x, y);
        jumps.iter().fold(UNLIMITED, |load, (_, jump)| load.min(jump.limit))
    })
}

// ANCHOR_END: solve
/// The answers, in O(m log m + (n + q) log n) time.
///
/// ```
/// assert_eq!(code::truck::binary_lifting::solve(&code::truck::example()), [4, 5, -1]);
/// ```
// ANCHOR: solve
pub fn solve(task: &Task) -> Vec<Load> {
    answer_from(&Forest::spanning(task), task)
}
// ANCHOR_END: solve
