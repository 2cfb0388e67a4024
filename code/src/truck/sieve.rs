//! Kruskal's algorithm, sifting out most of the useless roads before they are sorted.

use crate::toolbox::radix_sort::radix_sort;
use crate::toolbox::union_find::{Link, UnionFind};
use crate::truck::{Load, Road, UNLIMITED};

/// One step of Kruskal's algorithm: a road has joined two groups of cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    /// The union-find root of the larger group, and so of the joined one.
    pub root: u32,
    /// The root of the smaller group.
    pub child: u32,
    /// The limit of the road.
    pub limit: Load,
}

/// The merges that Kruskal's algorithm makes, strongest road first.
///
/// ```
/// use code::truck::{sieve::{merges, Merge}, PROBLEM};
///
/// assert_eq!(merges(4, PROBLEM.sample().roads)[1], Merge { root: 1, child: 3, limit: 3 });
/// ```
// ANCHOR: merges
pub fn merges(cities: usize, mut roads: Vec<Road>) -> Vec<Merge> {
    let mut groups = UnionFind::new(cities + 1);
    let mut merges = Vec::with_capacity(cities.min(roads.len()));
    while !roads.is_empty() {
        let weaker = roads.len() - batch_size(cities, roads.len());
        if weaker > 0 {
            roads.select_nth_unstable_by_key(weaker, |road| road.limit);
        }
        let mut batch = roads.split_off(weaker);
        radix_sort(&mut batch, |road| (UNLIMITED - road.limit) as u32);
        for road in batch {
            let ([a, b], limit) = (road.ends(), road.limit);
            if let Some(Link { root, child }) = groups.union(a, b) {
                merges.push(Merge { root: root as u32, child: child as u32, limit });
            }
        }
        sift(&mut roads, &mut groups);
    }
    merges
}
// ANCHOR_END: merges

/// How many of the `waiting` roads the next round sorts.
///
/// ```
/// use code::truck::sieve::batch_size;
///
/// assert_eq!([30, 200, 1000].map(|waiting| batch_size(50, waiting)), [30, 50, 250]);
/// ```
pub fn batch_size(cities: usize, waiting: usize) -> usize {
    cities.max(waiting / 4).min(waiting)
}

/// Drops the roads whose ends are in one group.
// ANCHOR: sift
pub fn sift(roads: &mut Vec<Road>, groups: &mut UnionFind) {
    if roads.is_empty() {
        return;
    }
    let root = groups.roots();
    let mut kept = 0;
    for index in 0..roads.len() {
        let road = roads[index];
        let [a, b] = road.ends();
        roads[kept] = road;
        kept += usize::from(root[a] != root[b]);
    }
    roads.truncate(kept);
}
// ANCHOR_END: sift
