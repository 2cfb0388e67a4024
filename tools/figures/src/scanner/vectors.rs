//! Half a vector and one lane of it, drawn without vector instructions so that any machine can.

use super::named_row;
use super::reading::text_cells;
use crate::draw::{at, Canvas, Style, FAINT, GREEN, ORANGE, PLAIN};

const TEXT: &[u8; 16] = b"3141 59 265\r\n35 ";

pub fn masks() -> Vec<Canvas> {
    let digits =
        TEXT.iter().rev().fold(0, |m, byte| m << 1 | u32::from(byte.is_ascii_digit()));
    let spaces = !digits;
    let bits = |mask: u32, one: Style| {
        (0..16).map(move |bit| if mask >> bit & 1 == 1 { (1, one) } else { (0, FAINT) })
    };
    let mut canvas = Canvas::new();
    canvas.indices(at(10.5, -10), at(21, 0), 0..16);
    named_row(&mut canvas, ("text", 0, 21), text_cells(TEXT));
    named_row(&mut canvas, ("digits", 32, 21), bits(digits, PLAIN));
    named_row(&mut canvas, ("digits << 1", 64, 21), bits(digits << 1, PLAIN));
    named_row(&mut canvas, ("spaces", 96, 21), bits(spaces, PLAIN));
    named_row(&mut canvas, ("ends", 128, 21), bits(spaces & digits << 1, ORANGE.bold()));
    vec![canvas]
}

/// The eight bytes before place 11.
pub fn lane() -> Vec<Canvas> {
    let text: [u8; 8] = TEXT[3..11].try_into().expect("eight bytes");
    let reversed = u64::from_be_bytes(text).to_le_bytes();
    let each = |f: fn(u8) -> u8| u64::from_le_bytes(reversed.map(f));
    let values = each(|byte| byte.saturating_sub(b'0'));
    let spaces = each(|byte| if byte < b'0' { 255 } else { 0 });
    let cells = |word: u64, style: Style| {
        word.to_le_bytes().map(|byte| (byte, if byte == 0 { FAINT } else { style }))
    };
    let mut canvas = Canvas::new();
    named_row(&mut canvas, ("text", 0, 40), text_cells(&text));
    named_row(&mut canvas, ("reversed", 32, 40), text_cells(&reversed));
    named_row(&mut canvas, ("t", 72, 40), cells(values, PLAIN));
    named_row(&mut canvas, ("s", 104, 40), cells(spaces, PLAIN));
    named_row(&mut canvas, ("s − 1", 136, 40), cells(spaces - 1, ORANGE));
    named_row(
        &mut canvas,
        ("t & (s − 1)", 176, 40),
        cells(values & (spaces - 1), GREEN.bold()),
    );
    vec![canvas]
}
