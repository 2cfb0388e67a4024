//! Square and multiply: each step halves the exponent.

use crate::circle::{seat::seat_after, Game};
use crate::toolbox::modular::mul_mod;

/// `base` to the power `exponent`, mod `n`, by recursion. Panics if `n` is 0.
///
/// ```
/// assert_eq!(code::circle::fast_power::power_by_halving(10, 13, 47), 38);
/// ```
// ANCHOR: halving
pub fn power_by_halving(base: u64, exponent: u64, n: u64) -> u64 {
    if exponent == 0 {
        return 1 % n;
    }
    let half = power_by_halving(base, exponent / 2, n);
    let square = mul_mod(half, half, n);
    match exponent % 2 {
        0 => square,
        _ => mul_mod(square, base, n),
    }
}
// ANCHOR_END: halving

/// A power part of the way through being worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// ANCHOR: step
pub struct Power {
    /// The factors multiplied in so far.
    pub done: u64,
    /// The number still to be raised.
    pub base: u64,
    /// The power to raise it to.
    pub exponent: u64,
}

impl Power {
    /// Halves the exponent; `done * base^exponent` stays the same mod `n`.
    pub fn step(mut self, n: u64) -> Power {
        if self.exponent % 2 == 1 {
            self.done = mul_mod(self.done, self.base, n);
        }
        self.base = mul_mod(self.base, self.base, n);
        self.exponent /= 2;
        self
    }
}
// ANCHOR_END: step

/// `base` to the power `exponent`, mod `n`, in O(log exponent) time. Panics if `n` is 0.
///
/// ```
/// assert_eq!(code::circle::fast_power::power_mod(10, 13, 47), 38);
/// ```
// ANCHOR: solve
pub fn power_mod(base: u64, exponent: u64, n: u64) -> u64 {
    let done = 1 % n;
    let mut power = Power { done, base, exponent };
    while power.exponent > 0 {
        power = power.step(n);
    }
    power.done
}

// ANCHOR_END: solve
/// The player's last seat, in O(log k) time.
///
/// ```
/// use code::circle::{fast_power, Game};
///
/// assert_eq!(fast_power::solve(&Game::new(7, 2, 100, 3)), 4);
/// ```
// ANCHOR: solve
pub fn solve(game: &Game) -> u64 {
    seat_after(game, power_mod(10, game.exponent, game.seats))
}
// ANCHOR_END: solve
