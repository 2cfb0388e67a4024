//! Inputs for `mondriaan`. The size is the longest side of a board.

use code::mondriaan::{Batch, Board, Counts, PROBLEM};

use crate::check::same_words;
use crate::kit::{line, Kit, Plan, Shape};
use crate::random::{Random, RngExt, SliceRandom};
use crate::shrink::{one_simpler, shorter, smaller, Candidates};
use crate::suite::test;

pub static KIT: Kit<Batch, Counts> = Kit {
    problem: &PROBLEM,
    plan: Plan {
        size_counts: "the longest side",
        smallest: 1,
        tiny: 5,
        contest: 11,
        largest: 256,
        suite: &[
            test(100, "every-board", 3),
            test(100, "square", 4),
            test(100, "strips", 11),
            test(100, "random", 6),
            test(100, "every-board", 7),
            test(100, "random", 9),
            test(100, "square", 10),
            test(100, "square", 11),
            test(100, "random", 11),
            test(100, "every-board", 11),
        ],
        bench_shape: "every-board",
        bench_sizes: &[4, 6, 7, 8, 10, 11, 12, 14, 16, 24, 32, 64],
    },
    shapes: &[
        Shape { name: "random", about: "ten boards of any size", build: random },
        Shape {
            name: "square",
            about: "the largest square, and both ways round with one row less",
            build: square,
        },
        Shape {
            name: "strips",
            about: "long boards up to three cells across",
            build: strips,
        },
        Shape {
            name: "every-board",
            about: "every board, shuffled; past size 16, the 256 largest",
            build: every_board,
        },
    ],
    render,
    simpler,
    check: same_words,
};

fn random(random: &mut Random, size: usize) -> Batch {
    let mut side = || random.random_range(1..=size as u32);
    Batch { boards: (0..10).map(|_| Board::new(side(), side())).collect() }
}

fn square(_: &mut Random, size: usize) -> Batch {
    let (long, short) = (size as u32, (size as u32 - 1).max(1));
    Batch {
        boards: vec![
            Board::new(long, long),
            Board::new(long, short),
            Board::new(short, long),
        ],
    }
}

fn strips(random: &mut Random, size: usize) -> Batch {
    let strip = |length| {
        let board = Board::new(random.random_range(1..=3.min(length)), length);
        if random.random() {
            board.upright()
        } else {
            board
        }
    };
    Batch { boards: (1..=size as u32).map(strip).collect() }
}

fn every_board(random: &mut Random, size: usize) -> Batch {
    let sides = (1..=size as u32).rev().take(16);
    let with_height = |height| sides.clone().map(move |width| Board::new(height, width));
    let mut boards: Vec<Board> = sides.clone().flat_map(with_height).collect();
    boards.shuffle(random);
    Batch { boards }
}

fn render(batch: &Batch) -> String {
    let pairs = batch.boards.iter().map(|board| [board.height, board.width]);
    pairs.chain([[0, 0]]).map(line).collect()
}

fn simpler(batch: &Batch) -> Candidates<'_, Batch> {
    let shortened = |side: u32| smaller(side.into()).skip(1).map(|side| side as u32);
    let smaller_boards = move |&board: &Board| {
        let lower = shortened(board.height).map(move |height| Board { height, ..board });
        lower.chain(shortened(board.width).map(move |width| Board { width, ..board }))
    };
    let fewer = shorter(&batch.boards).filter(|boards| !boards.is_empty());
    Box::new(
        fewer
            .chain(one_simpler(&batch.boards, smaller_boards))
            .map(|boards| Batch { boards }),
    )
}
