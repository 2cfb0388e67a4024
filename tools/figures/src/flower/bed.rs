//! A bed of flowers, some of which are kept.

use crate::columns::Grid;
use crate::draw::{Canvas, Point, Style, FAINT, GREEN, PLAIN};

const BLOOM: f64 = 11.0;

/// Flowers on squared paper, each with its height written in its bloom.
#[derive(Clone, Copy)]
pub struct Bed<'a> {
    grid: Grid,
    heights: &'a [u32],
}

impl<'a> Bed<'a> {
    pub fn new(heights: &'a [u32], width: f64, unit: f64) -> Self {
        Bed { grid: Grid { width, unit }, heights }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The centre of a bloom. Even a flower of height 0 stands clear of the ground.
    pub fn bloom(self, index: usize) -> Point {
        let clearance = (BLOOM + 4.0) / self.grid.unit;
        self.grid.middle(index, f64::from(self.heights[index]) + clearance)
    }

    /// The ground and the stems.
    pub fn stems(self) -> Canvas {
        let mut canvas = self.grid.ground(self.heights.len());
        for index in 0..self.heights.len() {
            canvas.line(self.grid.middle(index, 0), self.bloom(index), FAINT);
        }
        canvas
    }

    pub fn join(self, canvas: &mut Canvas, indices: &[usize], style: Style) {
        let blooms: Vec<Point> = indices.iter().map(|&index| self.bloom(index)).collect();
        canvas.polyline(&blooms, style);
    }

    pub fn flower(self, canvas: &mut Canvas, index: usize, style: Style) {
        let ink = if style == FAINT { FAINT } else { PLAIN };
        canvas.circle(self.bloom(index), BLOOM, style);
        canvas.text(self.bloom(index), self.heights[index], ink.small());
    }

    /// Every bloom: those of `kept` in `style`, and the rest faint.
    pub fn blooms(self, canvas: &mut Canvas, kept: &[usize], style: Style) {
        for index in 0..self.heights.len() {
            self.flower(canvas, index, if kept.contains(&index) { style } else { FAINT });
        }
    }

    /// The whole bed, with a line through the flowers of `kept`.
    pub fn choice(self, kept: &[usize], style: Style) -> Canvas {
        let mut canvas = self.stems();
        self.join(&mut canvas, kept, style);
        self.blooms(&mut canvas, kept, style);
        canvas
    }

    /// [`choice`](Self::choice), for flowers that make a zigzag.
    pub fn zigzag(self, kept: &[usize]) -> Canvas {
        self.choice(kept, GREEN.bold())
    }
}
