//! IDA* with the best bound that cells can give, which also rules sticks out.

use crate::square_destroyer::dominoes::{Board, ALL_CELLS, BLACK};
use crate::square_destroyer::grid::{each, Grid, Square, Sticks};
use crate::square_destroyer::ida_star::survivors;
use crate::square_destroyer::{Answers, Grids};

/// The sticks of `usable` that a way to break `whole` within `budget` might still use, or
/// `None` if the bound shows that there is no such way. `board` must hold the cells of `whole`.
///
/// ```
/// use code::square_destroyer::{dominoes::Board, matching::narrow, Grid};
///
/// let (grid, mut board) = (Grid::new(2, &[]), Board::new(2, 0));
/// assert_eq!(narrow(&grid.whole_squares(), &mut board, grid.standing(), 2), None);
/// ```
// ANCHOR: narrow
pub fn narrow(
    whole: &[Sticks],
    board: &mut Board,
    mut usable: Sticks,
    budget: u32,
) -> Option<Sticks> {
    for colour in [BLACK, !BLACK] {
        let cells = board.most_apart(colour, usable);
        let mut bound = cells.count_ones();
        let mut used = board.sides(cells) & usable;
        // The cells come first in `whole`, and no more of them can be added.
        for square in &whole[board.cells.count_ones() as usize..] {
            if square & used == 0 {
                used |= square & usable;
                bound += 1;
            }
        }
        if bound > budget {
            return None;
        } else if bound == budget {
            usable = used;
        }
    }
    Some(usable)
}
// ANCHOR_END: narrow

/// The `usable` sticks of a square that has fewest of them, or of the first with under two.
///
/// ```
/// assert_eq!(code::square_destroyer::matching::tightest(&[0b0111, 0b1110], 0b1101), 0b0101);
/// ```
pub fn tightest(whole: &[Sticks], usable: Sticks) -> Sticks {
    let (mut best, mut fewest) = (0, u32::MAX);
    for square in whole {
        let count = (square & usable).count_ones();
        if count < fewest {
            (best, fewest) = (square & usable, count);
            if count <= 1 {
                break;
            }
        }
    }
    best
}

/// The sticks of `choices` that are left when each that another can replace is dropped.
///
/// ```
/// use code::square_destroyer::matching::undominated;
///
/// assert_eq!(undominated(&[0b0111, 0b1110], 0b0111), 0b0100);
/// ```
// ANCHOR: undominated
pub fn undominated(whole: &[Sticks], mut choices: Sticks) -> Sticks {
    for stick in each(choices) {
        let mut as_good = choices ^ stick;
        let mut broken = whole.iter().filter(|&square| square & stick != 0);
        let replaceable = as_good != 0
            && broken.all(|square| {
                as_good &= square;
                as_good != 0
            });
        if replaceable {
            choices ^= stick;
        }
    }
    choices
}
// ANCHOR_END: undominated

/// At most `budget` sticks of `usable` that break all of `whole`, if there are any.
// ANCHOR: search
fn search(
    whole: &[Sticks],
    mut board: Board,
    usable: Sticks,
    budget: u32,
    nodes: &mut u64,
) -> Option<Sticks> {
    *nodes += 1;
    if whole.is_empty() {
        return Some(0);
    } else if budget == 1 {
        let on_all = whole.iter().fold(usable, |sticks, square| sticks & square);
        return each(on_all).next();
    }
    let mut usable = narrow(whole, &mut board, usable, budget)?;
    let square = tightest(whole, usable);
    let choices = undominated(whole, square);
    usable &= !square | choices;
    let likely = choices & board.dominoes;
    each(likely).chain(each(choices ^ likely)).find_map(|stick| {
        usable ^= stick;
        let rest = survivors(whole, stick);
        Some(stick | search(&rest, board.without(stick), usable, budget - 1, nodes)?)
    })
}
// ANCHOR_END: search

/// The same list as [`Grid::whole_squares`], found for all squares of one side at once.
///
/// ```
/// use code::square_destroyer::{matching::whole_squares, Grid};
///
/// let grid = Grid::new(3, &[12, 17, 23]);
/// assert_eq!(whole_squares(&grid), grid.whole_squares());
/// ```
pub fn whole_squares(grid: &Grid) -> Vec<Sticks> {
    let (n, stride, standing) = (grid.size, 2 * grid.size + 1, grid.standing());
    let mut whole = Vec::with_capacity((2 * n * n) as usize);
    let tops = ALL_CELLS[n as usize];
    let horizontal = (tops | tops << stride) & standing;
    // The corners from which `side` sticks run to the right, and from which they run down.
    let (mut across, mut down) = (Sticks::MAX, Sticks::MAX);
    for side in 1..=n {
        across &= horizontal >> (side - 1);
        down &= standing >> ((side - 1) * stride + n);
        if across & down == 0 {
            break;
        }
        let corners = across & across >> (side * stride) & down & down >> side;
        if corners != 0 {
            let outline = grid.outline(Square { row: 0, column: 0, side });
            whole.extend(each(corners).map(|corner| outline * corner));
        }
    }
    whole
}

/// The fewest sticks that break every square. It adds the calls of its search to `nodes`.
///
/// ```
/// use code::square_destroyer::{matching::best_sticks, Grid};
///
/// let grid = Grid::new(7, &[]);
/// let sticks = best_sticks(&grid, &mut 0);
/// assert_eq!((sticks.count_ones(), grid.without(sticks).whole().count()), (26, 0));
/// ```
// ANCHOR: solve
pub fn best_sticks(grid: &Grid, nodes: &mut u64) -> Sticks {
    let (whole, usable) = (whole_squares(grid), grid.standing());
    let mut board = Board::new(grid.size, grid.missing);
    let least = board.most_apart(BLACK, usable).count_ones();
    (least..=usable.count_ones())
        .find_map(|budget| search(&whole, board, usable, budget, nodes))
        .expect("taking every stick breaks every square")
}

// ANCHOR_END: solve
/// The fewest sticks to remove.
///
/// ```
/// use code::square_destroyer::{matching, Grid};
///
/// assert_eq!(matching::solve(&Grid::new(6, &[])), 19);
/// ```
// ANCHOR: solve
pub fn solve(grid: &Grid) -> u32 {
    best_sticks(grid, &mut 0).count_ones()
}
// ANCHOR_END: solve

/// [`solve`] for every grid of an input.
pub fn solve_all(grids: &Grids) -> Answers {
    grids.iter().map(solve).collect()
}
