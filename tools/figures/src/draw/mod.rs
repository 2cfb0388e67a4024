//! A small vocabulary for drawing, on top of the `svg` crate.
//!
//! Units are CSS pixels, with y growing downwards. A canvas sizes itself to what is drawn on it.
//! Shapes carry classes and no colours, so that they follow the page's theme: the colours are in
//! `tools/book/theme/figures.css`.

mod canvas;
mod parts;
mod point;
mod style;

pub use canvas::{Align, Canvas, WIDEST};
pub use parts::NODE_RADIUS;
pub use point::{at, Length, Point};
pub use style::{Style, BLUE, FAINT, GREEN, GRID, ORANGE, PLAIN, RED, SOLID};
