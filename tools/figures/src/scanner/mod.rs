//! The pictures and values of the two chapters on reading input.

mod eights;
mod reading;
mod timings;
mod vectors;

use std::fmt::Display;

use crate::draw::{at, Align, Canvas, Point, Style, PLAIN};
use crate::gallery::Gallery;

pub static READING: Gallery = Gallery {
    chapter: "reading",
    pictures: &[
        ("bytes", reading::bytes),
        ("overflow", reading::overflow),
        ("batch", reading::batch),
        ("printing", timings::printing),
    ],
    values: &[("million", timings::splitting_a_million), ("machine", timings::machine)],
};

pub static SCANNER: Gallery = Gallery {
    chapter: "scanner",
    pictures: &[
        ("branches", reading::branches),
        ("count", eights::count),
        ("combine", eights::combine),
        ("masks", vectors::masks),
        ("lane", vectors::lane),
        ("climb", timings::climb),
    ],
    values: &[
        ("split", || timings::steps(1)),
        ("bytes", || timings::steps(2)),
        ("eights", || timings::steps(3)),
        ("starts", || timings::steps(4)),
        ("vectors", || timings::steps(6)),
        ("gain", timings::gain),
        ("machine", timings::machine),
    ],
};

const HEIGHT: f64 = 26.0;

/// Cells of `width` in a row at `y`, with `name` on their left.
fn named_row<Label: Display>(
    canvas: &mut Canvas,
    (name, y, width): (&str, i32, i32),
    cells: impl IntoIterator<Item = (Label, Style)>,
) {
    let corner: Point = at(0, y);
    canvas.aligned_text(corner + at(-8, HEIGHT / 2.0), Align::End, name, PLAIN.small());
    canvas.row(corner, at(width, HEIGHT), cells);
}

/// A byte of text, with white space made visible.
fn glyph(byte: u8) -> String {
    match byte {
        b' ' => "·".to_owned(),
        _ => byte.escape_ascii().to_string(),
    }
}
