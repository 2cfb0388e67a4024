//! What a breadth-first search remembers: which states it has seen, and how it reached them.

use crate::rotation_game::moves::Move;

/// An entry of the queue.
#[derive(Clone, Copy, Debug)]
// ANCHOR: path
pub struct Visit {
    /// A pattern, perhaps with a tag above it.
    pub state: u32,
    /// The place in the queue of the state before, and the move from there.
    pub parent: Option<(u32, Move)>,
}

// ANCHOR_END: path
/// The moves by which the search reached `queue[place]`.
///
/// ```
/// use code::rotation_game::{queue::{path_to, Visit}, Move};
///
/// let queue = [None, Some((0, Move::D))].map(|parent| Visit { state: 0, parent });
/// assert_eq!(path_to(&queue, 1), [Move::D]);
/// ```
// ANCHOR: path
pub fn path_to(queue: &[Visit], mut place: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some((parent, step)) = queue[place].parent {
        moves.push(step);
        place = parent as usize;
    }
    moves.reverse();
    moves
}
// ANCHOR_END: path

/// A set of numbers that can be emptied in one step.
///
/// ```
/// let mut seen = code::rotation_game::queue::Seen::new(10);
/// assert!(seen.insert(7) && !seen.insert(7));
/// seen.clear();
/// assert!(seen.insert(7));
/// ```
// ANCHOR: seen
pub struct Seen {
    stamps: Vec<u32>,
    now: u32,
}

impl Seen {
    /// An empty set, for numbers below `size`.
    pub fn new(size: usize) -> Seen {
        Seen { stamps: vec![0; size], now: 1 }
    }

    /// Adds `number`, and says whether it is new.
    pub fn insert(&mut self, number: usize) -> bool {
        std::mem::replace(&mut self.stamps[number], self.now) != self.now
    }

    /// Empties the set, by making every stamp out of date.
    pub fn clear(&mut self) {
        self.now += 1;
    }
}
// ANCHOR_END: seen
