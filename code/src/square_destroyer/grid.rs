//! A grid of matchsticks, with every square written as the set of its sticks.

/// A set of sticks. The statement's stick i is bit i - 1.
pub type Sticks = u128;

/// The largest grid whose sticks fit in a [`Sticks`].
pub const LARGEST_SIZE: u32 = 7;

/// One case of the input.
///
/// ```
/// use code::square_destroyer::Grid;
///
/// let grid = Grid::new(3, &[12, 17, 23]);
/// assert_eq!((grid.stick_count(), grid.standing().count_ones()), (24, 21));
/// assert_eq!((grid.squares().count(), grid.whole_squares().len()), (14, 5));
/// assert_eq!(grid.without(0b1).whole_squares().len(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// n: how many cells lie along a side; at most [`LARGEST_SIZE`].
    pub size: u32,
    /// The sticks that are gone.
    pub missing: Sticks,
}

/// The place of a square, whole or not. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// The row of its top left cell.
    pub row: u32,
    /// The column of its top left cell.
    pub column: u32,
    /// How many sticks make one side.
    pub side: u32,
}

impl Grid {
    /// The grid that lacks the sticks with these numbers, which count from 1.
    pub fn new(size: u32, missing: &[u32]) -> Self {
        let missing = missing.iter().fold(0, |set, number| set | 1 << (number - 1));
        Grid { size, missing }
    }

    /// How many sticks the grid has when none is missing.
    pub fn stick_count(&self) -> u32 {
        2 * self.size * (self.size + 1)
    }

    /// The sticks that are still there.
    pub fn standing(&self) -> Sticks {
        ((1 << self.stick_count()) - 1) & !self.missing
    }

    /// The grid after `sticks` are removed too.
    pub fn without(&self, sticks: Sticks) -> Grid {
        Grid { missing: self.missing | sticks, ..*self }
    }

    /// Every square of the full grid: smallest first, and then in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let size = self.size;
        (1..=size).flat_map(move |side| {
            let places = size - side + 1;
            (0..places).flat_map(move |row| {
                (0..places).map(move |column| Square { row, column, side })
            })
        })
    }

    /// The squares that have all their sticks, smallest first.
    pub fn whole(&self) -> impl Iterator<Item = Square> + '_ {
        self.squares().filter(|&square| self.outline(square) & self.missing == 0)
    }

    /// The outlines of the squares that are whole, smallest first.
    pub fn whole_squares(&self) -> Vec<Sticks> {
        self.whole().map(|square| self.outline(square)).collect()
    }

    /// The sticks round `square`.
    // ANCHOR: outline
    pub fn outline(&self, Square { row, column, side }: Square) -> Sticks {
        let (n, stride) = (self.size, 2 * self.size + 1);
        let top: Sticks = (1 << side) - 1;
        let left: Sticks = (0..side).map(|row| 1 << (row * stride + n)).sum();
        let in_corner = top | top << (side * stride) | left | left << side;
        in_corner << (row * stride + column)
    }
    // ANCHOR_END: outline
}

/// Each stick of `sticks` as a set of its own, lowest first.
///
/// ```
/// assert!(code::square_destroyer::grid::each(0b1010).eq([0b10, 0b1000]));
/// ```
pub fn each(mut sticks: Sticks) -> impl Iterator<Item = Sticks> {
    std::iter::from_fn(move || {
        let stick = lowest(sticks);
        sticks ^= stick;
        (stick != 0).then_some(stick)
    })
}

/// The lowest stick of `sticks` as a set of its own, or the empty set.
///
/// ```
/// assert_eq!(code::square_destroyer::grid::lowest(0b1100), 0b100);
/// ```
pub fn lowest(sticks: Sticks) -> Sticks {
    sticks & sticks.wrapping_neg()
}

/// The statement's numbers for `sticks`, rising.
///
/// ```
/// assert!(code::square_destroyer::grid::numbers(0b1010).eq([2, 4]));
/// ```
pub fn numbers(sticks: Sticks) -> impl Iterator<Item = u32> {
    each(sticks).map(|stick| stick.trailing_zeros() + 1)
}
