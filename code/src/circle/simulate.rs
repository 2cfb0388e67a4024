//! Plays all 10^k rounds.

use crate::circle::Game;
use crate::toolbox::modular::add_mod;

/// The player's last seat, in O(10^k) time. Panics if 10^k does not fit in 64 bits.
///
/// ```
/// use code::circle::{simulate, Game};
///
/// assert_eq!(simulate::solve(&Game::new(7, 2, 1, 3)), 2);
/// ```
// ANCHOR: solve
pub fn solve(game: &Game) -> u64 {
    let rounds = 10_u64.pow(game.exponent as u32);
    let mut seat = game.player;
    for _ in 0..rounds {
        seat = add_mod(seat, game.stride, game.seats);
    }
    seat
}
// ANCHOR_END: solve
