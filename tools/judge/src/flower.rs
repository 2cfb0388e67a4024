//! Inputs for `flower`. The size is the number of flowers, and short rows are also low.

use code::flower::PROBLEM;
use code::toolbox::row::Row;

use crate::check::same_words;
use crate::kit::{Kit, Plan, Shape};
use crate::rows;
use crate::suite::test;

pub static KIT: Kit<Row, u64> = Kit {
    problem: &PROBLEM,
    plan: Plan {
        size_counts: "flowers",
        smallest: 1,
        tiny: 10,
        contest: 100_000,
        largest: 100_000_000,
        suite: &[
            test(20, "level", 1),
            test(20, "level", 6),
            test(20, "valley", 8),
            test(20, "plateaus", 10),
            test(20, "random", 10),
            test(30, "plateaus", 20),
            test(30, "random", 25),
            test(70, "comb", 100),
            test(70, "sorted", 500),
            test(70, "plateaus", 1000),
            test(70, "random", 1000),
            test(100, "random", 100_000),
            test(100, "plateaus", 100_000),
            test(100, "valley", 100_000),
            test(100, "comb", 100_000),
        ],
        bench_shape: "random",
        bench_sizes: &[15, 20, 25, 1000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000],
    },
    shapes: &[
        Shape {
            name: "random",
            about: "every height is equally likely, as the statement promises",
            build: |random, size| rows::uniform(random, size, top(size)),
        },
        Shape {
            name: "plateaus",
            about: "stretches of equal heights, the first of them at 0",
            build: |random, size| rows::plateaus(random, size, top(size)),
        },
        Shape {
            name: "level",
            about: "all the flowers are equally tall, so only one can stay",
            build: |random, size| rows::level(random, size, top(size)),
        },
        Shape {
            name: "sorted",
            about: "one long slope, with level stretches on the way",
            build: |random, size| rows::sorted(random, size, top(size)),
        },
        Shape {
            name: "valley",
            about: "two long slopes, down and then up",
            build: |random, size| rows::valley(random, size, top(size)),
        },
        Shape {
            name: "comb",
            about: "tallest and shortest by turns, so all can stay",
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

/// The greatest height of a row of `size` flowers.
fn top(size: usize) -> u32 {
    match size {
        ..=10 => 9,
        11..=1000 => 1000,
        _ => 1_000_000,
    }
}
