//! Rows of heights, for `block` and `flower`. Each shape has `size` heights from 0 to `top`.

use std::iter::{repeat_n, repeat_with};

use code::toolbox::row::Row;

use crate::kit::line;
use crate::random::{Random, RngExt};
use crate::shrink::{simpler_row, Candidates};

fn row(size: usize, next: impl FnMut() -> u32) -> Row {
    Row { heights: repeat_with(next).take(size).collect() }
}

pub fn uniform(random: &mut Random, size: usize, top: u32) -> Row {
    row(size, || random.random_range(0..=top))
}

/// One height throughout.
pub fn level(random: &mut Random, size: usize, top: u32) -> Row {
    Row::new(vec![random.random_range(0..=top); size])
}

/// Short stretches of equal heights. The first is at 0.
pub fn plateaus(random: &mut Random, size: usize, top: u32) -> Row {
    let lead = repeat_n(0, random.random_range(1..=2));
    let stretch = || repeat_n(random.random_range(0..=top), random.random_range(1..=4));
    Row { heights: lead.chain(repeat_with(stretch).flatten()).take(size).collect() }
}

pub fn sorted(random: &mut Random, size: usize, top: u32) -> Row {
    let mut row = uniform(random, size, top);
    row.heights.sort_unstable();
    row
}

/// Down to the middle, and up again.
pub fn valley(random: &mut Random, size: usize, top: u32) -> Row {
    let mut row = uniform(random, size, top);
    let (left, right) = row.heights.split_at_mut(size / 2);
    left.sort_unstable_by(|a, b| b.cmp(a));
    right.sort_unstable();
    row
}

/// `top` and 0 by turns.
pub fn comb(size: usize, top: u32) -> Row {
    Row { heights: [top, 0].into_iter().cycle().take(size).collect() }
}

/// Heights whose number of digits cannot be foreseen.
pub fn mixed_lengths(random: &mut Random, size: usize, top: u32) -> Row {
    row(size, || {
        let digits = random.random_range(1..=top.ilog10().max(1));
        random.random_range(0..=top.min(10_u32.pow(digits)))
    })
}

pub fn render(row: &Row) -> String {
    line([row.heights.len()]) + &line(&row.heights)
}

pub fn simpler(row: &Row) -> Candidates<'_, Row> {
    Box::new(simpler_row(&row.heights).map(Row::new))
}
