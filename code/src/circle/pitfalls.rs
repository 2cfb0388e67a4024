//! Wrong solutions, each with one tempting mistake.
//!
//! A function is named for its idea and not for its fault, since the book asks readers to find it.

use std::num::Wrapping;

use crate::circle::cycle::{orbit, Orbit};
use crate::circle::{fast_power::power_mod, seat::seat_after, Game};
use crate::problem::Pitfall;

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Game, u64>] = &[
    Pitfall {
        name: "cycle-index",
        mistake: "After whole laps it reads the entry before the cycle, not the cycle's last.",
        exposed_by: "4 1 3 1\n",
        capacity: crate::circle::TABLE_CAPACITY,
        solve: by_counting_laps,
    },
    Pitfall {
        name: "narrow-product",
        mistake: "It multiplies two remainders in 32 bits.",
        exposed_by: "99991 99990 9 1\n",
        capacity: &[],
        solve: in_small_words,
    },
    Pitfall {
        name: "fermat",
        mistake: "It reduces the exponent mod n - 1, as if n were a prime that does not divide 10.",
        exposed_by: "4 1 3 1\n",
        capacity: &[],
        solve: by_shrinking_the_exponent,
    },
];

/// Pitfall `cycle-index`.
// ANCHOR: cycle-index
pub fn by_counting_laps(game: &Game) -> u64 {
    let Orbit { remainders, tail } = orbit(game.seats);
    let period = (remainders.len() - tail) as u64;
    let before_cycle = tail.saturating_sub(1) as u64;
    let index = match game.exponent.checked_sub(before_cycle) {
        Some(steps) => before_cycle + steps % period,
        None => game.exponent,
    };
    seat_after(game, remainders[index as usize])
}
// ANCHOR_END: cycle-index

/// Pitfall `narrow-product`.
// ANCHOR: narrow-product
pub fn in_small_words(game: &Game) -> u64 {
    let rounds = power_mod(10, game.exponent, game.seats) as u32;
    let distance = Wrapping(game.stride as u32) * Wrapping(rounds);
    let end = Wrapping(game.player as u32) + distance;
    u64::from(end.0) % game.seats
}
// ANCHOR_END: narrow-product

/// Pitfall `fermat`.
// ANCHOR: fermat
pub fn by_shrinking_the_exponent(game: &Game) -> u64 {
    let exponent = game.exponent % (game.seats - 1).max(1);
    seat_after(game, power_mod(10, exponent, game.seats))
}
// ANCHOR_END: fermat
