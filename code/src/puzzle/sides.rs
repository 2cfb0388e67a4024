//! The reduced graph: only the positions in which the blank is on a side of the piece.

use std::collections::VecDeque;

use crate::puzzle::board::opposite;
use crate::puzzle::{Board, Cell, Position, FAR};

/// Four times the piece's cell, plus the side of it that the blank is on.
pub type State = usize;

/// The blank's fewest moves to every cell while the piece stays still, or [`FAR`].
///
/// ```
/// use code::puzzle::{sides::walks, Board, Position};
///
/// let board = Board::drawn(&["...", "..."]);
/// let position = Position { blank: board.cell(1, 1), piece: board.cell(1, 2) };
/// assert_eq!(walks(&board, position)[board.cell(1, 3)], 4);
/// ```
// ANCHOR: walks
pub fn walks(board: &Board, Position { blank, piece }: Position) -> Vec<u32> {
    let mut moves = vec![FAR; board.size()];
    moves[blank] = 0;
    let mut queue = VecDeque::from([blank]);
    while let Some(cell) = queue.pop_front() {
        for next in board.neighbours(cell) {
            if board.is_open(next) && next != piece && moves[next] == FAR {
                moves[next] = moves[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    moves
}

/// The same, for the four sides of the piece alone.
pub fn to_sides(board: &Board, position: Position) -> [u32; 4] {
    let moves = walks(board, position);
    board.neighbours(position.piece).map(|cell| moves[cell])
}
// ANCHOR_END: walks

/// The arcs between states. They depend on the board and not on the query.
///
/// ```
/// use code::puzzle::{sides::Graph, Board};
///
/// let board = Board::drawn(&["..", ".."]);
/// let blank_on_the_right = 4 * board.cell(1, 1) + 2;
/// let costs: Vec<u32> = Graph::new(&board).arcs(blank_on_the_right).map(|arc| arc.1).collect();
/// assert_eq!(costs, [1, 3]);
/// ```
// ANCHOR: graph
pub struct Graph<'a> {
    /// The board that it was made for.
    pub board: &'a Board,
    /// For each state, the blank's fewest moves to each side of the piece.
    pub turns: Vec<[u32; 4]>,
}

impl<'a> Graph<'a> {
    /// Up to four searches a cell: O((nm)²) time.
    pub fn new(board: &'a Board) -> Self {
        let mut turns = vec![[FAR; 4]; 4 * board.size()];
        for piece in board.open_cells() {
            for (side, blank) in board.neighbours(piece).into_iter().enumerate() {
                if board.is_open(blank) {
                    turns[4 * piece + side] = to_sides(board, Position { blank, piece });
                }
            }
        }
        Graph { board, turns }
    }

    /// Where one step of the piece can lead, and how many moves it takes in all.
    pub fn arcs(&self, state: State) -> impl Iterator<Item = (State, u32)> {
        let (cells, turns) = (self.board.neighbours(state / 4), self.turns[state]);
        let reachable = (0..4).filter(move |&side| turns[side] < FAR);
        reachable.map(move |side| (4 * cells[side] + opposite(side), turns[side] + 1))
    }
}
// ANCHOR_END: graph

/// The states in which a search begins, given what it costs to reach each side of `piece`.
///
/// ```
/// use code::puzzle::{sides::starts, FAR};
///
/// assert_eq!(starts(10, [FAR, 5, FAR, FAR]).collect::<Vec<_>>(), [(41, 5)]);
/// ```
pub fn starts(piece: Cell, costs: [u32; 4]) -> impl Iterator<Item = (State, u32)> {
    (4 * piece..).zip(costs).filter(|&(_, cost)| cost < FAR)
}
