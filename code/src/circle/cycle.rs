//! Follows the remainders of 1, 10, 100, ... until one comes round again.

use crate::circle::{seat::seat_after, Game};
use crate::toolbox::modular::mul_mod;

/// All the different remainders of the powers of ten, in order: a tail, then one cycle.
#[derive(Debug, PartialEq, Eq)]
// ANCHOR: orbit
pub struct Orbit {
    /// The remainders of 1, 10, 100, ... before the first repeat.
    pub remainders: Vec<u64>,
    /// How many of them come before the cycle.
    pub tail: usize,
}

// ANCHOR_END: orbit
/// The orbit modulo `n`, in O(n) time and memory. Panics if `n` is 0.
///
/// ```
/// let orbit = code::circle::cycle::orbit(12);
/// assert_eq!((orbit.remainders, orbit.tail), (vec![1, 10, 4], 2));
/// ```
// ANCHOR: orbit
pub fn orbit(n: u64) -> Orbit {
    let mut first_seen = vec![None; n as usize];
    let mut remainders = Vec::new();
    let mut remainder = 1 % n;
    loop {
        if let Some(tail) = first_seen[remainder as usize] {
            return Orbit { remainders, tail };
        }
        first_seen[remainder as usize] = Some(remainders.len());
        remainders.push(remainder);
        remainder = mul_mod(remainder, 10, n);
    }
}
// ANCHOR_END: orbit

/// The player's last seat, in O(n) time and memory.
///
/// ```
/// use code::circle::{cycle, Game};
///
/// assert_eq!(cycle::solve(&Game::new(7, 2, 100, 3)), 4);
/// ```
// ANCHOR: solve
pub fn solve(game: &Game) -> u64 {
    let Orbit { remainders, tail } = orbit(game.seats);
    let period = (remainders.len() - tail) as u64;
    let index = match game.exponent.checked_sub(tail as u64) {
        Some(past_tail) => tail as u64 + past_tail % period,
        None => game.exponent,
    };
    seat_after(game, remainders[index as usize])
}
// ANCHOR_END: solve
