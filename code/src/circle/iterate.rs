//! Multiplies by ten k times, keeping only the remainder.

use crate::circle::{seat::seat_after, Game};
use crate::toolbox::modular::mul_mod;

/// The player's last seat, in O(k) time.
///
/// ```
/// use code::circle::{iterate, Game};
///
/// assert_eq!(iterate::solve(&Game::new(7, 2, 100, 3)), 4);
/// ```
// ANCHOR: solve
pub fn solve(game: &Game) -> u64 {
    let mut remainder = 1 % game.seats;
    for _ in 0..game.exponent {
        remainder = mul_mod(remainder, 10, game.seats);
    }
    seat_after(game, remainder)
}
// ANCHOR_END: solve
