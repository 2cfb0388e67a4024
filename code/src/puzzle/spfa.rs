//! Shortest paths in the reduced graph, by a queue of the states whose cost has dropped.

use std::collections::VecDeque;

use crate::puzzle::sides::{starts, to_sides, Graph};
use crate::puzzle::{Answers, Puzzle, Query, Search, FAR};

/// One query.
///
/// ```
/// use code::puzzle::{sides::Graph, spfa, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// assert_eq!(spfa::search(&Graph::new(&puzzle.board), puzzle.queries[0]).moves, Some(2));
/// ```
// ANCHOR: search
pub fn search(graph: &Graph, Query { start, target }: Query) -> Search {
    if start.piece == target {
        return Search::ended(0, 0);
    }
    let mut cost = vec![FAR; graph.turns.len()];
    let mut waiting = vec![false; graph.turns.len()];
    let (mut queue, mut visits) = (VecDeque::new(), 0);
    for (state, moves) in starts(start.piece, to_sides(graph.board, start)) {
        (cost[state], waiting[state]) = (moves, true);
        queue.push_back(state);
    }
    while let Some(state) = queue.pop_front() {
        waiting[state] = false;
        visits += 1;
        for (next, moves) in graph.arcs(state) {
            if cost[state] + moves < cost[next] {
                cost[next] = cost[state] + moves;
                if !waiting[next] {
                    waiting[next] = true;
                    queue.push_back(next);
                }
            }
        }
    }
    let best = (0..4).map(|side| cost[4 * target + side]).fold(FAR, u32::min);
    Search::ended(best, visits)
}
// ANCHOR_END: search

/// Every query by [`search`], on one graph.
///
/// ```
/// use code::puzzle::{spfa, PROBLEM};
///
/// assert_eq!(spfa::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Answers {
    let graph = Graph::new(&puzzle.board);
    puzzle.queries.iter().map(|&query| search(&graph, query).moves).collect()
}
