//! Wrong solutions, each with one tempting mistake.

use std::f64::consts::PI;

use crate::mondriaan::broken_profile::{advance, moves};
use crate::mondriaan::row_masks::lines;
use crate::mondriaan::{batch::count_each, Batch, Board, Counts, CONTEST};
use crate::problem::Pitfall;

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Batch, Counts>] = &[
    Pitfall {
        name: "even-total",
        mistake: "It checks that a row has an even number of free cells, not that each run has.",
        exposed_by: "3 4\n0 0\n",
        capacity: CONTEST,
        solve: |batch| count_each(batch, by_counting_free_cells),
    },
    Pitfall {
        name: "ragged-bottom",
        mistake: "It adds up every final profile, though only the empty one is a tiling.",
        exposed_by: "2 2\n0 0\n",
        capacity: CONTEST,
        solve: |batch| count_each(batch, in_one_loop),
    },
    Pitfall {
        name: "narrow-count",
        mistake: "It counts in 32 bits.",
        exposed_by: "8 11\n0 0\n",
        capacity: CONTEST,
        solve: |batch| count_each(batch, in_half_the_memory),
    },
    Pitfall {
        name: "floating-point",
        mistake: "It evaluates the formula in floating point, and trusts the digits.",
        exposed_by: "10 10\n0 0\n",
        capacity: CONTEST,
        solve: |batch| count_each(batch, by_the_formula),
    },
];

/// Pitfall `even-total`.
// ANCHOR: even-total
pub fn by_counting_free_cells(board: Board) -> u128 {
    let fits = |above: usize, below: usize| {
        let free = board.width - (above | below).count_ones();
        above & below == 0 && free.is_multiple_of(2)
    };
    let masks = 0..1 << board.width;
    let of = |below| masks.clone().filter(|&above| fits(above, below)).collect();
    let predecessors: Vec<Vec<usize>> = masks.clone().map(of).collect();
    let bottom = lines(&predecessors).nth(board.height as usize);
    bottom.expect("the lines never end")[0]
}
// ANCHOR_END: even-total

/// Pitfall `ragged-bottom`.
// ANCHOR: ragged-bottom
pub fn in_one_loop(board: Board) -> u128 {
    let mut start = vec![0; 1 << board.width];
    start[0] = 1;
    let columns = (0..board.height * board.width).map(|cell| cell % board.width);
    let ways = columns.fold(start, |ways, column| advance(&ways, column, board.width));
    ways.iter().sum()
}
// ANCHOR_END: ragged-bottom

/// Pitfall `narrow-count`.
// ANCHOR: narrow-count
pub fn in_half_the_memory(board: Board) -> u32 {
    let mut ways = vec![0_u32; 1 << board.width];
    ways[0] = 1;
    for cell in 0..board.height * board.width {
        let mut next = vec![0_u32; ways.len()];
        for (profile, &count) in ways.iter().enumerate() {
            for after in moves(profile, cell % board.width, board.width) {
                next[after] = next[after].wrapping_add(count);
            }
        }
        ways = next;
    }
    ways[0]
}
// ANCHOR_END: narrow-count

/// Kasteleyn's formula, as nearly as floating point gets it.
// ANCHOR: floating-point
pub fn product_of_cosines(board: Board) -> f64 {
    let terms = |side: u32| {
        let angle = move |j| PI * f64::from(j) / f64::from(side + 1);
        (1..=side.div_ceil(2)).map(move |j| 4.0 * angle(j).cos().powi(2))
    };
    let factors = |a| terms(board.width).map(move |b| a + b);
    terms(board.height).flat_map(factors).product()
}

// ANCHOR_END: floating-point
/// Pitfall `floating-point`.
// ANCHOR: floating-point
pub fn by_the_formula(board: Board) -> u64 {
    product_of_cosines(board) as u64
}
// ANCHOR_END: floating-point
