//! Inputs for `block`. The size is the number of columns, and short rows are also low.

use code::block::PROBLEM;
use code::toolbox::row::Row;

use crate::check::same_words;
use crate::kit::{Kit, Plan, Shape};
use crate::rows;
use crate::suite::test;

pub static KIT: Kit<Row, u64> = Kit {
    problem: &PROBLEM,
    plan: Plan {
        size_counts: "columns",
        smallest: 1,
        tiny: 8,
        contest: 100_000,
        largest: 100_000_000,
        suite: &[
            test(30, "level", 1),
            test(30, "valley", 7),
            test(30, "random", 10),
            test(30, "plateaus", 10),
            test(70, "level", 100),
            test(70, "mixed-lengths", 500),
            test(70, "sorted", 1000),
            test(70, "plateaus", 1000),
            test(70, "random", 1000),
            test(100, "random", 100_000),
            test(100, "plateaus", 100_000),
            test(100, "valley", 100_000),
            test(100, "comb", 100_000),
        ],
        bench_shape: "random",
        bench_sizes: &[300, 1000, 3000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000],
    },
    shapes: &[
        Shape {
            name: "random",
            about: "every height is equally likely",
            build: |random, size| rows::uniform(random, size, top(size)),
        },
        Shape {
            name: "plateaus",
            about: "flat tops and flat valleys, after a gap",
            build: |random, size| rows::plateaus(random, size, top(size)),
        },
        Shape {
            name: "level",
            about: "all the columns are equally tall",
            build: |random, size| rows::level(random, size, top(size)),
        },
        Shape {
            name: "sorted",
            about: "a staircase, slow for splitting at the lowest column",
            build: |random, size| rows::sorted(random, size, top(size)),
        },
        Shape {
            name: "valley",
            about: "down and up again, so most layers have two runs",
            build: |random, size| rows::valley(random, size, top(size)),
        },
        Shape {
            name: "comb",
            about: "towers and gaps by turns, for the greatest answer",
            build: |_, size| rows::comb(size, top(size)),
        },
        Shape {
            name: "mixed-lengths",
            about: "heights of any number of digits, which are slow to read",
            build: |random, size| rows::mixed_lengths(random, size, top(size)),
        },
    ],
    render: rows::render,
    simpler: rows::simpler,
    check: same_words,
};

/// The greatest height of a row of `size` columns.
fn top(size: usize) -> u32 {
    match size {
        ..=10 => 9,
        _ => 10_000,
    }
}
