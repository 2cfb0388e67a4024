//! Square boards of several kinds. Each has its first two cells open, so that a query exists.

use code::puzzle::Board;

use crate::random::{IndexedRandom, Random, RngExt};

/// `is_open` counts rows and columns from 0.
fn square(side: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Board {
    Board::new(side, side, |row, column| {
        is_open(row - 1, column - 1) || (row == 1 && column <= 2)
    })
}

/// Each cell is fixed with the given chance.
pub fn scattered(random: &mut Random, side: usize, fixed: f64) -> Board {
    square(side, |_, _| !random.random_bool(fixed))
}

/// A corridor that winds down and up and returns along the top, with a few shortcuts.
pub fn ring(random: &mut Random, side: usize) -> Board {
    let last = ((side + 1) / 4 * 4).saturating_sub(2);
    let shortcuts = [(); 3].map(|()| [(); 2].map(|()| random.random_range(0..side)));
    square(side, |row, column| match (row, column % 4) {
        (0, _) => true,
        _ if column > last => false,
        (1, _) => column == 0 || column == last,
        (_, 0 | 2) => true,
        (_, 1) if row == side - 1 => true,
        (2, 3) => true,
        _ => {
            shortcuts.contains(&[row, column | 1])
                || shortcuts.contains(&[row, column - 1])
        }
    })
}

/// Rooms of four cells by four, with one gap in each wall.
pub fn rooms(random: &mut Random, side: usize) -> Board {
    let count = side.div_ceil(5);
    let gaps: Vec<[usize; 2]> =
        (0..count * count).map(|_| [(); 2].map(|()| random.random_range(0..4))).collect();
    square(side, |row, column| {
        let [in_floor, in_wall] = gaps[row / 5 * count + column / 5];
        match (row % 5, column % 5) {
            (4, across) => across == in_floor,
            (down, 4) => down == in_wall,
            _ => true,
        }
    })
}

/// A maze dug depth first, with a fifth of its walls then knocked through.
pub fn maze(random: &mut Random, side: usize) -> Board {
    let mut dug = vec![vec![false; side]; side];
    dug[0][0] = true;
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, column)) = trail.last() {
        let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
        let mut ways =
            vec![(up, column), (row, left), (row, column + 2), (row + 2, column)];
        ways.retain(|&(row, column)| row < side && column < side && !dug[row][column]);
        if let Some(&next) = ways.choose(random) {
            dug[next.0][next.1] = true;
            dug[row.midpoint(next.0)][column.midpoint(next.1)] = true;
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    square(side, |row, column| {
        dug[row][column] || ((row + column) % 2 == 1 && random.random_bool(0.2))
    })
}
