use book_tests::seeded;
use code::puzzle::dfs_manhattan::manhattan;
use code::puzzle::pitfalls::{
    by_deepening, by_one_flood, from_one_start, with_early_exits,
};
use code::puzzle::{bfs, sides::to_sides, FAR};
use proptest::prelude::*;

use crate::puzzle::puzzles;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn high_estimate_is_right_unless_the_piece_is_one_step_away(mut puzzle in puzzles(4)) {
        puzzle.queries.retain(|query| manhattan(&puzzle.board, query.start.piece, query.target) != 1);
        prop_assert_eq!(by_deepening(&puzzle), bfs::solve(&puzzle));
    }

    #[test]
    fn already_there_is_right_if_the_blank_can_reach_the_piece(mut puzzle in puzzles(4)) {
        puzzle.queries.retain(|query| to_sides(&puzzle.board, query.start) != [FAR; 4]);
        prop_assert_eq!(with_early_exits(&puzzle), bfs::solve(&puzzle));
    }

    /// One lets the blank do more than the rules allow, and the other less.
    #[test]
    fn through_the_piece_is_never_high_and_nearest_side_never_low(puzzle in puzzles(4)) {
        let (low, high) = (by_one_flood(&puzzle), from_one_start(&puzzle));
        for (i, right) in bfs::solve(&puzzle).into_iter().enumerate() {
            let moves = [low[i], right, high[i]].map(|moves| moves.unwrap_or(FAR));
            prop_assert!(moves.is_sorted() && (moves[0] == 0) == (moves[2] == 0), "{:?}", moves);
        }
    }
}
