//! How much work each search does.

use code::problem::grouped;
use code::rotation_game::goal_table::Solver;
use code::rotation_game::ida_star::Search;
use code::rotation_game::moves::may_follow;
use code::rotation_game::pattern::{missing, Pattern, GOAL};
use code::rotation_game::queue::Seen;
use code::rotation_game::rank::PATTERNS;
use code::rotation_game::{bfs_per_digit, bfs_tagged, Move, DIGITS};

use super::census::LAYERS;
use super::{distance, first_sample, needs, random_boards};
use crate::text::table;

/// The three separate searches on the sample's first board.
pub fn searches() -> String {
    let mut seen = Seen::new(PATTERNS);
    let rows = DIGITS.map(|digit| {
        let start = first_sample().pattern(digit);
        let visited = bfs_per_digit::search(start, &[GOAL], &mut seen).len();
        vec![digit.to_string(), distance(start).to_string(), grouped(visited as u64)]
    });
    table(&["Digit", "Moves:", "Patterns visited:"], rows)
}

pub fn tagged() -> String {
    grouped(bfs_tagged::search(&first_sample(), &mut Seen::new(3 * PATTERNS)).len() as u64)
}

/// The nodes of IDA* on a board of six moves, as its cuts are added one at a time.
pub fn cuts() -> String {
    let board = random_boards(100).into_iter().find(|board| needs(board) == 6);
    let board = board.expect("such boards are common");
    let row = |name: &str, bound: fn(Pattern) -> usize, rule: fn(Move, Move) -> bool| {
        let mut search = Search { bound, rule, nodes: 0 };
        search.deepen(&board);
        vec![name.to_owned(), grouped(search.nodes)]
    };
    let rows = [
        row("None", |_| 0, |_, _| true),
        row("The bound", missing, |_, _| true),
        row("The bound, and no undoing", missing, |last, next| next != last.undo()),
        row("The bound, and both rules", missing, may_follow),
    ];
    table(&["Cuts", "Patterns looked at:"], rows)
}

/// How far the table grows for batches of random boards.
pub fn radii() -> String {
    let rows = [3, 30, 500, 5_000, 20_000].map(|count| {
        let mut solver = Solver::for_boards(count);
        for board in random_boards(count) {
            solver.solve(&board);
        }
        let radius = solver.table.radius();
        let known: usize = LAYERS.iter().take(radius + 1).map(Vec::len).sum();
        [count, radius, known].map(|value| grouped(value as u64)).into()
    });
    table(&["Random boards:", "Final radius:", "Patterns in the table:"], rows)
}
