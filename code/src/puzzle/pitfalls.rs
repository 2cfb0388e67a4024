//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use crate::problem::Pitfall;
use crate::puzzle::dfs_manhattan::manhattan;
use crate::puzzle::dijkstra::cheapest;
use crate::puzzle::sides::{to_sides, walks, Graph};
use crate::puzzle::{dfs, Answers, Position, Puzzle, Query, FAR};

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Puzzle, Answers>] = &[
    Pitfall {
        name: "high-estimate",
        mistake:
            "Its lower bound has the blank walk onto the piece, and not just up to it.",
        exposed_by: "1 2 1\n1 1\n1 2 1 1 1 2\n",
        capacity: crate::puzzle::TINY_CAPACITY,
        solve: by_deepening,
    },
    Pitfall {
        name: "already-there",
        mistake:
            "It gives up on a blank that is cut off, although the piece is on the target.",
        exposed_by: "1 3 1\n1 0 1\n1 1 1 3 1 3\n",
        capacity: crate::puzzle::SIDES_CAPACITY,
        solve: with_early_exits,
    },
    Pitfall {
        name: "through-the-piece",
        mistake: "On its first walk the blank may pass through the chosen piece.",
        exposed_by: "1 3 1\n1 1 1\n1 1 1 2 1 3\n",
        capacity: crate::puzzle::SIDES_CAPACITY,
        solve: by_one_flood,
    },
    Pitfall {
        name: "nearest-side",
        mistake: "The blank always goes first to the nearest side of the piece.",
        exposed_by: "3 3 1\n1 1 1\n1 0 1\n1 1 1\n3 1 1 2 1 3\n",
        capacity: crate::puzzle::SIDES_CAPACITY,
        solve: from_one_start,
    },
];

/// Pitfall `high-estimate`.
// ANCHOR: high-estimate
pub fn by_deepening(Puzzle { board, queries }: &Puzzle) -> Answers {
    let positions = board.open_cells().count().pow(2) as u32;
    let answer = |&query: &Query| {
        let Position { blank, piece } = query.start;
        let fewest = match manhattan(board, piece, query.target) {
            0 => 0,
            steps => manhattan(board, blank, piece) + steps,
        };
        let enough = |moves| dfs::search(board, query, moves + 1, |_| 0).moves.is_some();
        if !enough(positions) {
            return None;
        }
        (fewest..).find(|&moves| enough(moves))
    };
    queries.iter().map(answer).collect()
}
// ANCHOR_END: high-estimate

/// Pitfall `already-there`.
// ANCHOR: already-there
pub fn with_early_exits(Puzzle { board, queries }: &Puzzle) -> Answers {
    let graph = Graph::new(board);
    let answer = |&Query { start, target }: &Query| match to_sides(board, start) {
        [FAR, FAR, FAR, FAR] => None,
        _ if start.piece == target => Some(0),
        first => cheapest(&graph, start.piece, first, target).moves,
    };
    queries.iter().map(answer).collect()
}
// ANCHOR_END: already-there

/// Pitfall `through-the-piece`.
// ANCHOR: through-the-piece
pub fn by_one_flood(Puzzle { board, queries }: &Puzzle) -> Answers {
    let (graph, in_the_frame) = (Graph::new(board), board.cell(0, 0));
    let answer = |&Query { start, target }: &Query| {
        if start.piece == target {
            return Some(0);
        }
        let moves = walks(board, Position { blank: start.blank, piece: in_the_frame });
        let first = board.neighbours(start.piece).map(|cell| moves[cell]);
        cheapest(&graph, start.piece, first, target).moves
    };
    queries.iter().map(answer).collect()
}
// ANCHOR_END: through-the-piece

/// Pitfall `nearest-side`.
// ANCHOR: nearest-side
pub fn from_one_start(Puzzle { board, queries }: &Puzzle) -> Answers {
    let graph = Graph::new(board);
    let answer = |&Query { start, target }: &Query| {
        if start.piece == target {
            return Some(0);
        }
        let sides = to_sides(board, start);
        let nearest = (0..4).min_by_key(|&side| sides[side])?;
        let mut first = [FAR; 4];
        first[nearest] = sides[nearest];
        cheapest(&graph, start.piece, first, target).moves
    };
    queries.iter().map(answer).collect()
}
// ANCHOR_END: nearest-side
