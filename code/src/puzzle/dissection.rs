//! Nested dissection: answers a query from the tables of the regions round its three cells.
//!
//! The board is halved down to single cells. For each region we keep the distances between its
//! doors, so a route crosses a whole region in one step however it winds inside. The blank's
//! distances round the outside of a cell are what it costs the piece to cross that cell.

use crate::puzzle::area::Area;
use crate::puzzle::bridges::{Bridges, Traveller};
use crate::puzzle::doors::{doors_of, Cost, Table};
use crate::puzzle::islands::in_play;
use crate::puzzle::region::{widen, Atlas, Region};
use crate::puzzle::scout::Scout;
use crate::puzzle::{Answers, Board, Puzzle, Query};

/// A row and a column.
pub type Place = [usize; 2];

// ANCHOR: walk
/// Visits the regions round the cell at `place`, from the smallest up to `region`.
pub fn climb(region: &Region, place: Place, visit: &mut impl FnMut(&Region)) {
    if let Some([near, _]) = region.split_at(place) {
        climb(near, place, visit);
        visit(region);
    }
}

/// Grows the blank's part from its own cell to every cell but the piece's. At each visit the
/// part becomes that region, if the blank is in it, or else all the rest of the board.
pub fn walk(
    mut region: &Region,
    blank: Place,
    piece: Place,
    mut visit: impl FnMut(&Region),
) {
    while let Some([near, far]) = region.split_at(piece) {
        if far.area.contains(blank) {
            climb(far, blank, &mut visit);
        }
        if !near.area.contains(blank) {
            visit(near);
        }
        region = near;
    }
}
// ANCHOR_END: walk

// ANCHOR: meet
/// The piece's shortest route between two different cells, within `region`.
fn meet(
    region: &Region,
    ends: [Place; 2],
    bridges: &Bridges<i32>,
    pair: &mut [Traveller<i32>; 2],
) -> i32 {
    let halves = region.split_at(ends[0]).expect("it holds two cells");
    let mut best = i32::FAR;
    if halves[0].area.contains(ends[1]) {
        best = meet(halves[0], ends, bridges, pair);
    } else {
        for end in 0..2 {
            climb(halves[end], ends[end], &mut |region| {
                pair[end].cross(bridges, region.piece);
            });
        }
    }
    let [there, back] = pair.each_mut().map(|one| one.cross(bridges, region.piece));
    there.iter().zip(back).map(|(a, b)| a + b).fold(best, i32::min)
}
// ANCHOR_END: meet

/// Answers any number of queries on one board, one at a time.
///
/// ```
/// use code::puzzle::{dissection::Solver, PROBLEM};
///
/// let puzzle = PROBLEM.sample();
/// assert_eq!(Solver::new(&puzzle.board).fewest_moves(puzzle.queries[0]), Some(2));
/// ```
pub struct Solver<'a> {
    /// The board that it was made for.
    pub board: &'a Board,
    /// The region that holds every open cell, if there is one.
    pub whole: Option<Region>,
    atlas: Atlas,
    walker: Traveller<i16>,
    pair: [Traveller<i32>; 2],
}

impl<'a> Solver<'a> {
    /// Makes all the tables, in O(nm √(nm)) time.
    pub fn new(board: &'a Board) -> Self {
        let doors = 2 * board.size();
        let mut atlas = Atlas::new(board);
        let mut whole = Region::new(board, Area::whole(board), &mut atlas);
        if let Some(whole) = &mut whole {
            whole.survey(Table::default(), &mut atlas);
        }
        let pair = [Traveller::new(doors), Traveller::new(doors)];
        Solver { board, whole, atlas, walker: Traveller::new(doors), pair }
    }

    /// The answer to one query, in O(nm) time.
    pub fn fewest_moves(&mut self, query: Query) -> Option<u32> {
        let (board, Query { start, target }) = (self.board, query);
        if let Some(answer) = board.plain_answer(query) {
            return answer;
        }
        let whole = self.whole.as_ref().expect("the board has an open cell");
        let cells = [start.blank, start.piece, target];
        let [blank, piece, end] = cells.map(|cell| board.place(cell));

        doors_of(board, start.blank).for_each(|door| self.walker.put(door, 1));
        walk(whole, blank, piece, |region| {
            self.walker.cross(&self.atlas.blank, region.bridge_from(blank));
        });
        let mut can_move = false;
        for door in doors_of(board, start.piece) {
            let first_step = widen(self.walker.take(door));
            self.pair[0].put(door, first_step);
            can_move |= first_step < i32::FAR;
        }
        if !can_move {
            return None;
        }
        doors_of(board, target).for_each(|door| self.pair[1].put(door, 0));
        let best = meet(whole, [piece, end], &self.atlas.piece, &mut self.pair);
        (best < i32::FAR).then_some(best as u32)
    }
}

/// What the tables cost for each open cell, as a [`Scout`] counts work. A query through them
/// costs about 1 for each.
const PRICE_A_CELL: usize = 400;

/// The answers to the first few queries, for as long as searching costs less than the tables.
///
/// ```
/// let puzzle = code::puzzle::PROBLEM.sample();
/// assert_eq!(code::puzzle::dissection::scouted(&puzzle.board, &puzzle.queries).len(), 2);
/// ```
// ANCHOR: solve
pub fn scouted(board: &Board, queries: &[Query]) -> Answers {
    let (cells, mut scout) = (board.open_cells().count(), Scout::new(board));
    let share = PRICE_A_CELL * cells / queries.len().max(1);
    let answers = queries.iter().enumerate().map_while(|(index, &query)| {
        // Some shares are lent in advance, so that one hard query does not decide.
        let shares = queries.len().min(index + 2 + queries.len() / 16);
        scout.fewest_moves(query, shares * share + (index + 1) * cells).ok()
    });
    answers.collect()
}

// ANCHOR_END: solve
/// Every query, on the islands where a game might be won.
///
/// ```
/// use code::puzzle::{dissection, PROBLEM};
///
/// assert_eq!(dissection::solve(&PROBLEM.sample()), [Some(2), None]);
/// ```
// ANCHOR: solve
pub fn solve(puzzle: &Puzzle) -> Answers {
    let board = in_play(puzzle);
    let mut answers = scouted(&board, &puzzle.queries);
    let rest = &puzzle.queries[answers.len()..];
    if !rest.is_empty() {
        let mut solver = Solver::new(&board);
        answers.extend(rest.iter().map(|&query| solver.fewest_moves(query)));
    }
    answers
}
// ANCHOR_END: solve
