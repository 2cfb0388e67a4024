//! The steps of the decoder that takes eight bytes at a time.

use code::toolbox::scanner::decode::eights::{count_digits, join, EACH_BYTE};

use super::named_row;
use super::reading::text_cells;
use crate::draw::{at, Canvas, BLUE, FAINT, GREEN, ORANGE, PLAIN};

const TEXT: &[u8; 8] = b"31415 92";

fn digits() -> u64 {
    u64::from_le_bytes(*TEXT) ^ (EACH_BYTE * u64::from(b'0'))
}

pub fn count() -> Vec<Canvas> {
    let length = count_digits(digits());
    let cells = |word: u64| {
        let style = move |index| if index == length { ORANGE.bold() } else { PLAIN };
        let bytes = word.to_le_bytes().into_iter().enumerate();
        bytes.map(move |(index, byte)| (byte, style(index)))
    };
    let raised = digits() + EACH_BYTE * (128 - 10);
    let mut canvas = Canvas::new();
    canvas.indices(at(20, -10), at(40, 0), 0..8);
    named_row(&mut canvas, ("text", 0, 40), text_cells(TEXT));
    named_row(&mut canvas, ("xor 48", 32, 40), cells(digits()));
    named_row(&mut canvas, ("+ 118", 64, 40), cells(raised));
    named_row(&mut canvas, ("top bit", 96, 40), cells(raised >> 7 & EACH_BYTE));
    canvas.bracket(at(40 * length, 126), at(0, 126), format!("{length} digits"), PLAIN);
    vec![canvas]
}

pub fn combine() -> Vec<Canvas> {
    let mut lanes = digits() << (64 - 8 * count_digits(digits()));
    let mut canvas = Canvas::new();
    for (row, name) in (0..).zip(["digits", "pairs", "fours", "value"]) {
        let (bits, width, y) = (8 << row, 40 << row, 54 * row);
        let values: Vec<u64> = (0..64 / bits)
            .map(|lane| lanes << (64 - bits * (lane + 1)) >> (64 - bits))
            .collect();
        let style = if bits == 64 { GREEN.bold() } else { BLUE };
        named_row(
            &mut canvas,
            (name, y, width),
            values.iter().map(|value| (value, style)),
        );
        if bits == 64 {
            break;
        }
        let base = 10_u64.pow(bits / 8);
        for pair in 0..values.len() as i32 / 2 {
            let middle = at(width * (2 * pair + 1), y + 52);
            canvas.arrow(
                at(middle.x - f64::from(width) / 2.0, y + 28),
                middle - at(6, 0),
                ORANGE,
            );
            canvas.arrow(
                at(middle.x + f64::from(width) / 2.0, y + 28),
                middle + at(6, 0),
                FAINT,
            );
        }
        canvas.text(at(-30, y + 40), format!("× {base}"), ORANGE.small());
        let even_lanes = u64::MAX / ((1 << bits) + 1);
        lanes = join(lanes, base, bits) & even_lanes;
    }
    vec![canvas]
}
