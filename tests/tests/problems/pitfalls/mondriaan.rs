use code::mondriaan::pitfalls::{
    by_counting_free_cells, by_the_formula, in_half_the_memory, in_one_loop,
};
use code::mondriaan::{broken_profile::count, row_masks, Board};

fn contest_boards() -> impl Iterator<Item = Board> {
    (1..=11).flat_map(|h| (1..=h).map(move |w| Board::new(h, w)))
}

/// It takes three cells to hold two runs.
#[test]
fn even_total_is_right_on_boards_up_to_2_wide() {
    for board in contest_boards().filter(|board| board.width <= 2) {
        assert_eq!(by_counting_free_cells(board), count(board), "{board:?}");
    }
}

#[test]
fn ragged_bottom_counts_the_ways_to_every_last_mask() {
    for board in contest_boards().filter(|board| board.width <= 6) {
        let predecessors = row_masks::predecessors(board.width);
        let bottom = row_masks::lines(&predecessors).nth(board.height as usize).unwrap();
        assert_eq!(in_one_loop(board), bottom.iter().sum(), "{board:?}");
    }
}

#[test]
fn narrow_count_keeps_the_low_32_bits() {
    for board in contest_boards() {
        assert_eq!(in_half_the_memory(board), count(board) as u32, "{board:?}");
    }
}

#[test]
fn floating_point_is_off_by_at_most_1() {
    for board in contest_boards() {
        assert!(count(board).abs_diff(by_the_formula(board).into()) <= 1, "{board:?}");
    }
}
