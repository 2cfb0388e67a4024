//! The pictures and values of the chapter on `puzzle`.

mod dissection;
mod grid;
mod steps;

use code::problem::grouped;
use code::puzzle::dissection::scouted;
use code::puzzle::islands::in_play;
use code::puzzle::sides::Graph;
use code::puzzle::{bfs, dfs, dfs_manhattan, dijkstra, spfa, Board, Query, Search, FAR};
use judge::puzzle::KIT;

use crate::gallery::Gallery;
use crate::text::table;
pub use steps::WATCH;

/// The game that the whole chapter comes back to.
fn example() -> (Board, Query) {
    let board = Board::drawn(&[
        "........", ".##..#..", "....##..", ".#......", "...#..#.", "##.#..#.",
        "........", "..#...#.",
    ]);
    let query = board.query([[7, 2], [3, 7], [5, 1]]);
    (board, query)
}

/// The contest's largest board with nothing fixed, from corner to corner.
fn open_ground() -> (Board, Query) {
    let board = Board::new(30, 30, |_, _| true);
    let query = board.query([[1, 2], [1, 1], [30, 30]]);
    (board, query)
}

fn visits((board, query): (Board, Query), search: fn(&Board, Query) -> Search) -> String {
    grouped(search(&board, query).visits)
}

fn on_example(measure: fn(&Board, Query) -> u64) -> String {
    let (board, query) = example();
    grouped(measure(&board, query))
}

fn by_spfa(board: &Board, query: Query) -> Search {
    spfa::search(&Graph::new(board), query)
}

fn by_dijkstra(board: &Board, query: Query) -> Search {
    dijkstra::search(&Graph::new(board), query)
}

/// How many games the scout answers before the tables take over, if they do.
fn scouted_by_shape() -> String {
    let rows = ["open", "random", "rooms", "ring"].map(|shape| {
        let puzzle = KIT.build(shape, KIT.plan.contest, 1).expect("the shape exists");
        let board = in_play(&puzzle);
        let counts =
            [3, 20, 500].map(|count| scouted(&board, &puzzle.queries[..count]).len());
        [format!("`{shape}`")].into_iter().chain(counts.map(|n| n.to_string())).collect()
    });
    table(&["Board", "Of 3 games:", "Of 20:", "Of 500:"], rows)
}

pub static GALLERY: Gallery = Gallery {
    chapter: "puzzle",
    pictures: &[
        ("sample", steps::sample),
        ("example", steps::start),
        ("bound", steps::tight_and_loose),
        ("turns", steps::turns),
        ("route", steps::route),
        ("join", dissection::join),
        ("halving", dissection::halving),
        ("outside", dissection::outside),
        ("growing", dissection::growing),
        ("meeting", dissection::meeting),
    ],
    values: &[
        ("answer", || {
            on_example(|board, query| bfs::search(board, query).moves.unwrap_or(0).into())
        }),
        ("positions", || {
            on_example(|board, _| {
                let open = board.open_cells().count() as u64;
                open * (open - 1)
            })
        }),
        ("dfs", || {
            visits(example(), |board, query| dfs::search(board, query, FAR, |_| 0))
        }),
        ("dfs-manhattan", || visits(example(), dfs_manhattan::search)),
        ("bfs", || visits(example(), bfs::search)),
        ("spfa", || visits(example(), by_spfa)),
        ("dijkstra", || visits(example(), by_dijkstra)),
        ("scouted", scouted_by_shape),
        ("open-bfs", || visits(open_ground(), bfs::search)),
        ("open-dijkstra", || visits(open_ground(), by_dijkstra)),
    ],
};
