//! The board, and the rules of a move.

/// A cell's number. Cells are counted row by row, with a frame of fixed cells round the board.
pub type Cell = usize;

/// One of a cell's four sides: 0 is above, 1 left, 2 right and 3 below.
pub type Side = usize;

/// The side that faces `side`.
///
/// ```
/// assert_eq!([0, 1, 2, 3].map(code::puzzle::board::opposite), [3, 2, 1, 0]);
/// ```
pub fn opposite(side: Side) -> Side {
    3 - side
}

/// Which cells are fixed. The others are *open*: they hold a movable piece or the blank.
///
/// ```
/// let board = code::puzzle::Board::drawn(&["#..", "..#"]);
/// assert_eq!((board.rows(), board.columns(), board.open_cells().count()), (2, 3, 4));
/// assert_eq!(board.place(board.cell(2, 3)), [2, 3]);
/// assert!(board.is_open(board.cell(2, 2)) && !board.is_open(board.cell(2, 3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
    open: Vec<bool>,
}

impl Board {
    /// The board whose open cells are those for which `is_open(row, column)`, counting from 1.
    pub fn new(
        rows: usize,
        columns: usize,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Board {
        let mut board =
            Board { rows, columns, open: vec![false; (rows + 2) * (columns + 2)] };
        for row in 1..=rows {
            for column in 1..=columns {
                let cell = board.cell(row, column);
                board.open[cell] = is_open(row, column);
            }
        }
        board
    }

    /// The board with a fixed cell for each `#`. Panics unless `rows` make a rectangle.
    pub fn drawn(rows: &[&str]) -> Board {
        Board::new(rows.len(), rows[0].len(), |row, column| {
            rows[row - 1].as_bytes()[column - 1] != b'#'
        })
    }

    /// n: the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// m: the number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The length of a table with an entry for every cell, the frame included.
    pub fn size(&self) -> usize {
        self.open.len()
    }

    /// The cell in this row and column, counting from 1.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        row * (self.columns + 2) + column
    }

    /// The row and the column of `cell`.
    pub fn place(&self, cell: Cell) -> [usize; 2] {
        [cell / (self.columns + 2), cell % (self.columns + 2)]
    }

    /// Whether the blank or a movable piece is on `cell`.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[cell]
    }

    /// The open cells, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.size()).filter(|&cell| self.open[cell])
    }

    /// The cell on each [`Side`] of `cell`, which must not be in the frame.
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let width = self.columns + 2;
        [cell - width, cell - 1, cell + 1, cell + width]
    }

    /// The answer to a query that is won already, or that names a fixed cell.
    pub fn plain_answer(&self, Query { start, target }: Query) -> Option<Option<u32>> {
        let cells = [start.blank, start.piece, target];
        if start.piece == target {
            Some(Some(0))
        } else if cells.iter().any(|&cell| !self.is_open(cell)) {
            Some(None)
        } else {
            None
        }
    }

    /// The query with the blank, the piece and the target at these rows and columns.
    pub fn query(&self, places: [[usize; 2]; 3]) -> Query {
        let [blank, piece, target] = places.map(|[row, column]| self.cell(row, column));
        Query { start: Position { blank, piece }, target }
    }
}

/// Where the blank and the chosen piece are: two different open cells.
///
/// ```
/// let puzzle = code::puzzle::PROBLEM.sample();
/// let (board, start) = (&puzzle.board, puzzle.queries[0].start);
/// assert_eq!(board.place(start.slide(board, 0).unwrap().blank), [2, 2]);
/// assert_eq!(start.slide(board, 1), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
// ANCHOR: position
pub struct Position {
    /// The cell that holds nothing.
    pub blank: Cell,
    /// The cell of the piece that has to reach the target.
    pub piece: Cell,
}

impl Position {
    /// Slides the piece on this side of the blank into it, unless that piece is fixed.
    pub fn slide(self, board: &Board, side: Side) -> Option<Position> {
        let blank = board.neighbours(self.blank)[side];
        let piece = if blank == self.piece { self.blank } else { self.piece };
        board.is_open(blank).then_some(Position { blank, piece })
    }

    /// The positions one move away.
    pub fn moves(self, board: &Board) -> impl Iterator<Item = Position> + '_ {
        (0..4).filter_map(move |side| self.slide(board, side))
    }

    /// A different number for each position, below the square of the board's size.
    pub fn index(self, board: &Board) -> usize {
        self.piece * board.size() + self.blank
    }
}
// ANCHOR_END: position

/// One game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Where the blank and the chosen piece begin.
    pub start: Position,
    /// Where the chosen piece must go.
    pub target: Cell,
}
