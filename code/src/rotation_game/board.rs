//! The board as a player sees it: 24 digits in the shape of a `#`.

use crate::rotation_game::moves::{Move, LINES};
use crate::rotation_game::pattern::{Pattern, GOAL};

/// What a cell can hold.
pub const DIGITS: [u8; 3] = [1, 2, 3];

/// The column and the row of each cell, on a grid of 7 by 7.
#[rustfmt::skip]
pub const PLACES: [(usize, usize); 24] = [
                    (2, 0),         (4, 0),
                    (2, 1),         (4, 1),
    (0, 2), (1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2),
                    (2, 3),         (4, 3),
    (0, 4), (1, 4), (2, 4), (3, 4), (4, 4), (5, 4), (6, 4),
                    (2, 5),         (4, 5),
                    (2, 6),         (4, 6),
];

/// One position of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The digits in reading order, which is the input's.
    pub cells: [u8; 24],
}

impl Board {
    /// The board on which digit 1 has the first pattern, 2 the second, and 3 the other cells.
    ///
    /// ```
    /// let board = code::rotation_game::Board::from_patterns(0xff, 0xff00);
    /// assert_eq!(board.cells[7..10], [1, 2, 2]);
    /// ```
    pub fn from_patterns(ones: Pattern, twos: Pattern) -> Board {
        let digit =
            |cell: usize| 3 - 2 * (ones >> cell & 1) as u8 - (twos >> cell & 1) as u8;
        Board { cells: std::array::from_fn(digit) }
    }

    /// The board after one move.
    ///
    /// ```
    /// use code::rotation_game::{Move, PROBLEM};
    ///
    /// let board = PROBLEM.sample().boards[0];
    /// assert_eq!(board.after(Move::A).after(Move::F), board);
    /// ```
    // ANCHOR: after
    pub fn after(self, step: Move) -> Board {
        let line = LINES[step as usize];
        let mut cells = self.cells;
        for i in 0..7 {
            cells[line[i]] = self.cells[line[(i + 1) % 7]];
        }
        Board { cells }
    }
    // ANCHOR_END: after

    /// The cells that hold `digit`.
    ///
    /// ```
    /// assert_eq!(code::rotation_game::PROBLEM.sample().boards[1].pattern(2), 0xff00);
    /// ```
    #[inline]
    pub fn pattern(&self, digit: u8) -> Pattern {
        (0..24).fold(0, |set, cell| set | u32::from(self.cells[cell] == digit) << cell)
    }

    /// The patterns of 1, 2 and 3.
    ///
    /// ```
    /// let board = code::rotation_game::PROBLEM.sample().boards[1];
    /// assert_eq!(board.patterns(), [0xff, 0xff00, 0xff0000]);
    /// ```
    pub fn patterns(&self) -> [Pattern; 3] {
        DIGITS.map(|digit| self.pattern(digit))
    }

    /// The digit that fills the centre, if the game is over.
    ///
    /// ```
    /// use code::rotation_game::{Move, PROBLEM};
    ///
    /// let board = PROBLEM.sample().boards[0].after(Move::A);
    /// assert_eq!((board.winner(), board.after(Move::C).winner()), (None, Some(2)));
    /// ```
    pub fn winner(&self) -> Option<u8> {
        DIGITS.into_iter().find(|&digit| self.pattern(digit) == GOAL)
    }
}
