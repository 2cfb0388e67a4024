//! The counts of visits and nodes by which the book compares its searches.

use std::collections::BTreeMap;

use book_tests::seeded;
use code::puzzle::dfs_manhattan::{at_least, manhattan};
use code::puzzle::scout::{Scout, Tired};
use code::puzzle::{bfs, dfs, dijkstra, sides::Graph, spfa, Board, Position, FAR};
use code::square_destroyer::suffix_cut::{suffix_unions, Search};
use code::square_destroyer::take_or_skip::{cover, fewest, Cover};
use code::square_destroyer::{ida_star, matching, Grid};
use proptest::prelude::*;

use crate::puzzle::puzzles;

/// Every position that moves can lead to from `start`.
fn reachable(board: &Board, start: Position) -> Vec<Position> {
    let (mut found, mut stack) = (BTreeMap::new(), vec![start]);
    while let Some(position) = stack.pop() {
        if found.insert((position.blank, position.piece), position).is_none() {
            stack.extend(position.moves(board));
        }
    }
    found.into_values().collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_puzzle_search_that_fails_has_visited_all_it_could_reach(puzzle in puzzles(5)) {
        let (board, graph) = (&puzzle.board, Graph::new(&puzzle.board));
        for &query in puzzle.queries.iter().filter(|&&query| bfs::search(board, query).moves.is_none()) {
            let all = reachable(board, query.start);
            let beside = all.iter().filter(|at| manhattan(board, at.blank, at.piece) == 1);
            let (all, beside) = (all.len() as u64, beside.count() as u64);
            prop_assert_eq!(bfs::search(board, query).visits, all);
            prop_assert_eq!(dijkstra::search(&graph, query).visits, beside);
            // These two come back to a position when they find a shorter way to it.
            prop_assert!(dfs::search(board, query, FAR, |_| 0).visits >= all);
            prop_assert!(spfa::search(&graph, query).visits >= beside);
        }
    }
}

#[test]
fn the_puzzle_bound_is_exact_down_an_open_diagonal() {
    let board = Board::new(5, 5, |_, _| true);
    for corner in 2..=5 {
        let query = board.query([[1, 2], [1, 1], [corner, corner]]);
        let bound = at_least(&board, query.start, query.target);
        assert_eq!(bfs::search(&board, query).moves, Some(bound));
    }
}

#[test]
fn a_scout_may_do_all_the_work_that_it_is_allowed_and_no_more() {
    let board = Board::new(5, 5, |_, _| true);
    let query = board.query([[1, 2], [1, 1], [5, 5]]);
    let mut unhurried = Scout::new(&board);
    let answer = unhurried.fewest_moves(query, usize::MAX);
    assert_eq!(Scout::new(&board).fewest_moves(query, unhurried.work), answer);
    assert_eq!(Scout::new(&board).fewest_moves(query, unhurried.work - 1), Err(Tired));
}

#[test]
fn take_or_skip_makes_two_calls_for_each_stick_of_a_lone_square() {
    let (Cover { whole, breaks }, mut nodes) = (cover(&Grid::new(1, &[])), 0);
    assert_eq!(fewest(&breaks, whole, &mut nodes), Some(1));
    assert_eq!(nodes, 1 + 2 * 4);
}

/// Of three squares, the first two sticks break one and the third breaks the other two.
#[test]
fn suffix_cut_enters_no_branch_that_cannot_win() {
    let cover = Cover { whole: 0b111, breaks: vec![0b001, 0b001, 0b110] };
    let reach = suffix_unions(&cover.breaks);
    let search = Search::run(&cover, &reach);
    // The root; take the first; skip the second, which breaks nothing new; take the third, or
    // skip it. Then skip the first; take the second, which cannot win, or skip it too.
    assert_eq!((search.best, search.nodes), (2, 8));
}

#[test]
fn each_square_destroyer_bound_saves_nodes_on_a_full_grid() {
    let (grid, mut nodes) = (Grid::new(3, &[]), [0; 3]);
    matching::best_sticks(&grid, &mut nodes[0]);
    ida_star::deepen(&grid.whole_squares(), ida_star::lower_bound, &mut nodes[1]);
    ida_star::deepen(&grid.whole_squares(), |_| 0, &mut nodes[2]);
    // There is a node at least for each of the 6 sticks that are taken.
    assert!(6 <= nodes[0] && nodes[0] < nodes[1] && nodes[1] < nodes[2], "{nodes:?}");
}
