//! Shortest paths in the reduced graph, always going on from the cheapest state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::puzzle::sides::{starts, to_sides, Graph};
use crate::puzzle::{Answers, Cell, Puzzle, Query, Search, FAR};

/// The cheapest way from `piece` to `target`, if the blank needs `first` moves to each side.
///
/// ```
/// use code::puzzle::{dijkstra::cheapest, sides::Graph, Board, FAR};
///
/// let board = Board::drawn(&[".."]);
/// let (piece, target) = (board.cell(1, 1), board.cell(1, 2));
/// let found = cheapest(&Graph::new(&board), piece, [FAR, FAR, 5, FAR], target);
/// assert_eq!(found.moves, Some(6));
/// ```
// ANCHOR: search
pub fn cheapest(graph: &Graph, piece: Cell, first: [u32; 4], target: Cell) -> Search {
    let mut cost = vec![FAR; graph.turns.len()];
    let (mut heap, mut visits) = (BinaryHeap::new(), 0);
    for (state, moves) in starts(piece, first) {
        cost[state] = moves;
        heap.push(Reverse((moves, state)));
    }
    while let Some(Reverse((so_far, state))) = heap.pop() {
        if state / 4 == target {
            return Search::ended(so_far, visits);
        }
        if so_far > cost[state] {
            continue;
        }
        visits += 1;
        for (next, moves) in graph.arcs(state) {
            if so_far + moves < cost[next] {
                cost[next] = so_far + moves;
                heap.push(Reverse((cost[next], next)));
            }
        }
    }
    Search::ended(FAR, visits)
}
// ANCHOR_END: search

/// One query.
///
/// ```
/// use code::puzzle::{dijkstra, sides::Graph, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// assert_eq!(dijkstra::search(&Graph::new(&puzzle.board), puzzle.queries[1]).moves, None);
/// ```
pub fn search(graph: &Graph, Query { start, target }: Query) -> Search {
    match start.piece == target {
        true => Search::ended(0, 0),
        false => cheapest(graph, start.piece, to_sides(graph.board, start), target),
    }
}

/// Every query by [`search`], on one graph.
///
/// ```
/// use code::puzzle::{dijkstra, PROBLEM};
///
/// assert_eq!(dijkstra::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
pub fn solve(puzzle: &Puzzle) -> Answers {
    let graph = Graph::new(&puzzle.board);
    puzzle.queries.iter().map(|&query| search(&graph, query).moves).collect()
}
