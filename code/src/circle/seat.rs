//! The last step of every approach that does not play the rounds.

use crate::circle::Game;
use crate::toolbox::modular::{add_mod, mul_mod};

/// The player's seat after `rounds` rounds, or after any number with the same remainder mod n.
///
/// ```
/// use code::circle::{seat::seat_after, Game};
///
/// assert_eq!(seat_after(&Game::new(10, 3, 4, 5), 2), 1);
/// ```
// ANCHOR: seat
pub fn seat_after(game: &Game, rounds: u64) -> u64 {
    let distance = mul_mod(game.stride, rounds, game.seats);
    add_mod(game.player, distance, game.seats)
}
// ANCHOR_END: seat
