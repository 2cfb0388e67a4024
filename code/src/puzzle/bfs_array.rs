//! The breadth-first search with one plain array as the queue of every query.

use crate::puzzle::{Answers, Position, Puzzle, Query};

/// Every query, in O((nm)²) time each.
///
/// ```
/// use code::puzzle::{bfs_array, PROBLEM};
///
/// assert_eq!(bfs_array::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
// ANCHOR: solve
pub fn solve(Puzzle { board, queries }: &Puzzle) -> Answers {
    let open = board.open_cells().count();
    let mut queue = vec![(Position::default(), 0); open * open.saturating_sub(1)];
    let mut seen = vec![false; board.size() * board.size()];
    let answer = |query: &Query| {
        queue[0] = (query.start, 0);
        seen[query.start.index(board)] = true;
        let (mut head, mut tail) = (0, 1);
        while head < tail && queue[head].0.piece != query.target {
            let (position, moves) = queue[head];
            head += 1;
            for next in position.moves(board) {
                if !seen[next.index(board)] {
                    seen[next.index(board)] = true;
                    queue[tail] = (next, moves + 1);
                    tail += 1;
                }
            }
        }
        for (position, _) in &queue[..tail] {
            seen[position.index(board)] = false;
        }
        (head < tail).then(|| queue[head].1)
    };
    queries.iter().map(answer).collect()
}
// ANCHOR_END: solve
