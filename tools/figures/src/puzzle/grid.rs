//! Draws a board and what stands on it.

use std::fmt::Display;

use code::puzzle::{Board, Cell, Position};

use crate::draw::{at, Canvas, Point, Style, BLUE, FAINT, GREEN, ORANGE, SOLID};

/// A board on a canvas, with cells `side` pixels wide.
pub struct Grid<'a> {
    pub board: &'a Board,
    pub canvas: Canvas,
    pub side: f64,
}

impl<'a> Grid<'a> {
    pub fn new(board: &'a Board, side: f64) -> Self {
        let mut grid = Grid { board, canvas: Canvas::new(), side };
        for row in 1..=board.rows() {
            for cell in (1..=board.columns()).map(|column| board.cell(row, column)) {
                grid.fill(cell, if board.is_open(cell) { FAINT } else { SOLID });
            }
        }
        grid
    }

    /// With the numbers of the rows and columns.
    pub fn numbered(mut self) -> Self {
        let (first, side) = (self.centre(self.board.cell(1, 1)), self.side);
        let away = side / 2.0 + 10.0;
        self.canvas.indices(first - at(0, away), at(side, 0), 1..=self.board.columns());
        self.canvas.indices(first - at(away, 0), at(0, side), 1..=self.board.rows());
        self
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let [row, column] = self.board.place(cell);
        at(column, row) * self.side
    }

    /// A square that leaves `margin` free within `cell`.
    fn square(&mut self, cell: Cell, margin: f64, style: Style) {
        let side = self.side - 2.0 * margin;
        self.canvas.rect(self.centre(cell) - at(side, side) * 0.5, side, side, style);
    }

    pub fn fill(&mut self, cell: Cell, style: Style) {
        self.square(cell, 0.0, style);
    }

    pub fn label(&mut self, cell: Cell, label: impl Display, style: Style) {
        self.canvas.text(self.centre(cell), label, style);
    }

    /// A dashed square.
    pub fn target(&mut self, cell: Cell) {
        self.square(cell, 2.5, GREEN.bold().dashed());
    }

    /// The piece as a thick square with a P, and the blank as a ring.
    pub fn position(&mut self, Position { blank, piece }: Position) {
        self.square(piece, 5.0, BLUE.bold());
        self.label(piece, "P", BLUE.bold());
        self.canvas.circle(self.centre(blank), self.side * 0.28, ORANGE.bold());
    }

    /// An arrow through the middles of `cells`, if there are two or more.
    pub fn trail(&mut self, cells: &[Cell], style: Style) {
        let mut points: Vec<Point> =
            cells.iter().map(|&cell| self.centre(cell)).collect();
        let [.., before, last] = points[..] else { return };
        points[0] = points[0].towards(points[1], self.side * 0.3);
        points[cells.len() - 1] = last.towards(before, 5.0);
        self.canvas.polyline(&points, style);
        self.canvas.arrowhead(before, last, style);
    }
}
