//! The eight moves, and which of them are worth making after which.

/// A pull on one end of a line. The letters run clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    /// The left column, upwards.
    A,
    /// The right column, upwards.
    B,
    /// The upper row, rightwards.
    C,
    /// The lower row, rightwards.
    D,
    /// The right column, downwards.
    E,
    /// The left column, downwards.
    F,
    /// The lower row, leftwards.
    G,
    /// The upper row, leftwards.
    H,
}

use Move::{A, B, C, D, E, F, G, H};

/// The cells of each move's line, starting next to its letter.
// ANCHOR: lines
pub const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],    // A
    [1, 3, 8, 12, 17, 21, 23],    // B
    [10, 9, 8, 7, 6, 5, 4],       // C
    [19, 18, 17, 16, 15, 14, 13], // D
    [23, 21, 17, 12, 8, 3, 1],    // E
    [22, 20, 15, 11, 6, 2, 0],    // F
    [13, 14, 15, 16, 17, 18, 19], // G
    [4, 5, 6, 7, 8, 9, 10],       // H
];
// ANCHOR_END: lines

impl Move {
    /// Every move, in alphabetical order.
    pub const ALL: [Move; 8] = [A, B, C, D, E, F, G, H];

    /// The move's name.
    ///
    /// ```
    /// assert_eq!(code::rotation_game::Move::C.letter(), 'C');
    /// ```
    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    /// The pull on the other end of the same line.
    ///
    /// ```
    /// use code::rotation_game::Move;
    ///
    /// assert_eq!(Move::A.undo(), Move::F);
    /// ```
    pub fn undo(self) -> Move {
        [F, E, H, G, B, A, D, C][self as usize]
    }

    /// Whether the move pulls a column.
    ///
    /// ```
    /// assert!(code::rotation_game::Move::E.is_vertical());
    /// ```
    pub fn is_vertical(self) -> bool {
        matches!(self, A | B | E | F)
    }
}

/// Whether `next` can come straight after `last` in the best solution of any board.
///
/// ```
/// use code::rotation_game::moves::{may_follow, Move::*};
///
/// assert!(may_follow(A, B) && !may_follow(B, A) && !may_follow(A, F));
/// ```
#[inline]
// ANCHOR: may_follow
pub fn may_follow(last: Move, next: Move) -> bool {
    let parallel = last.is_vertical() == next.is_vertical();
    next != last.undo() && !(parallel && next < last)
}
// ANCHOR_END: may_follow
