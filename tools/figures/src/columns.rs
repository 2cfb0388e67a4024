//! Squared paper for a row of heights, for the pictures of `block` and `flower`.

use std::fmt::Display;
use std::ops::Range;

use crate::draw::{at, Align, Canvas, Length, Point, Style, FAINT, PLAIN};

/// Column 0 starts at the origin, and heights grow upwards from there.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The width of a column.
    pub width: f64,
    /// The height of one unit.
    pub unit: f64,
}

impl Grid {
    /// The point on the left edge of `column` at `height`.
    pub fn corner(self, column: usize, height: impl Length) -> Point {
        at(self.width * column.pixels(), -self.unit * height.pixels())
    }

    /// The point on the middle line of `column` at `height`.
    pub fn middle(self, column: usize, height: impl Length) -> Point {
        self.corner(column, height) + at(self.width / 2.0, 0)
    }

    /// A canvas with a ground line under `columns` columns.
    pub fn ground(self, columns: usize) -> Canvas {
        let mut canvas = Canvas::new();
        canvas.line(at(-4, 0), self.corner(columns, 0) + at(4, 0), PLAIN);
        canvas
    }

    /// One rectangle across `columns`, in layer `level`. The lowest layer is 1.
    pub fn bar(
        self,
        canvas: &mut Canvas,
        columns: Range<usize>,
        level: u32,
        label: impl Display,
        style: Style,
    ) {
        let size = at(self.width * columns.len().pixels(), self.unit);
        canvas.cell(self.corner(columns.start, level), size, label, style);
    }

    /// The blocks of `column` that lie above `heights.start`, up to `heights.end`.
    pub fn stack(
        self,
        canvas: &mut Canvas,
        column: usize,
        heights: Range<u32>,
        style: Style,
    ) {
        for below in heights {
            self.bar(canvas, column..column + 1, below + 1, "", style);
        }
    }

    /// The ground and every block of `heights`.
    pub fn building(self, heights: &[u32], style: Style) -> Canvas {
        let mut canvas = self.ground(heights.len());
        for (column, &height) in heights.iter().enumerate() {
            self.stack(&mut canvas, column, 0..height, style);
        }
        canvas
    }

    /// Where [`caption`](Self::caption) puts the label of `column` in line number `line`.
    pub fn label(self, line: usize, column: usize) -> Point {
        self.middle(column, 0) + at(0, 15 + 22 * line)
    }

    /// Line number `line` of writing beneath the ground: a heading, and a label a column.
    pub fn caption(
        self,
        canvas: &mut Canvas,
        line: usize,
        heading: &str,
        labels: impl IntoIterator<Item = impl Display>,
        style: Style,
    ) {
        let margin = at(-8, self.label(line, 0).y);
        canvas.aligned_text(margin, Align::End, heading, FAINT.small());
        for (column, label) in labels.into_iter().enumerate() {
            canvas.text(self.label(line, column), label, style);
        }
    }
}
