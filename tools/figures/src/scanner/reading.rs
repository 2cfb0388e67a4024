//! Text as bytes, and what readers make of it.

use code::problem::grouped;
use code::toolbox::scanner::decode::{decode, ODD};
use code::toolbox::scanner::plain::next_number;

use super::{glyph, named_row};
use crate::draw::{at, Canvas, Style, BLUE, FAINT, GREEN, ORANGE, PLAIN, RED};

pub fn text_cells(text: &[u8]) -> impl Iterator<Item = (String, Style)> + '_ {
    let style = |byte: u8| if byte.is_ascii_whitespace() { FAINT } else { BLUE };
    text.iter().map(move |&byte| (glyph(byte), style(byte)))
}

pub fn bytes() -> Vec<Canvas> {
    let text = b"12\r\n305 7";
    let so_far = (0..text.len()).map(|index| {
        let word = text[..=index].rsplit(u8::is_ascii_whitespace).next().unwrap_or(&[]);
        let is_last = text.get(index + 1).is_none_or(u8::is_ascii_whitespace);
        match next_number(&mut word.iter().copied()) {
            Some(value) => {
                (value.to_string(), if is_last { GREEN.bold() } else { PLAIN })
            }
            None => (String::new(), FAINT),
        }
    });
    let mut canvas = Canvas::new();
    named_row(&mut canvas, ("text", 0, 38), text_cells(text));
    named_row(&mut canvas, ("byte", 32, 38), text.map(|byte| (byte, PLAIN)));
    named_row(&mut canvas, ("value", 64, 38), so_far);
    vec![canvas]
}

/// The last step of reading 2,147,483,625, on a number line.
pub fn overflow() -> Vec<Canvas> {
    let (tens, byte) = (2_147_483_620_u64, b'5');
    let (peak, value) = (tens + u64::from(byte), tens + u64::from(byte - b'0'));
    let place = |number: u64, y: i32| at((number - tens) * 5, y);
    let seam = i32::MAX as u64;
    let mut canvas = Canvas::new();
    canvas.rect(place(seam, -50), 170, 100, RED.hatched().hollow());
    canvas.text(place(seam, -62), format!("i32::MAX = {}", grouped(seam)), RED.small());
    canvas.line(at(-30, 0), place(seam, 0) + at(170, 0), PLAIN);
    canvas.bent_arrow(place(tens, 0), place(peak, 0), 32.0, 5.0, ORANGE.bold());
    canvas.bent_arrow(place(peak, 0), place(value, 0), 32.0, 5.0, BLUE.bold().dashed());
    canvas.tag(at(70, -40), format!("+ {byte}"), ORANGE.bold());
    canvas.tag(at(90, 42), format!("− {}", b'0'), BLUE.bold());
    for (number, shift) in [(tens, at(-16, -18)), (value, at(-8, 20)), (peak, at(14, 20))]
    {
        canvas.circle(place(number, 0), 3, PLAIN.bold());
        canvas.tag(
            place(number, 0) + shift,
            format!("…{}", number % 1000),
            PLAIN.small(),
        );
    }
    vec![canvas]
}

pub fn batch() -> Vec<Canvas> {
    let text = b"3\n41 -5 926\n";
    let mut numbers = Vec::new();
    decode(text, &mut numbers);
    let starts = (0..text.len()).filter(|&index| {
        let after_space = index == 0 || text[index - 1].is_ascii_whitespace();
        after_space && !text[index].is_ascii_whitespace()
    });
    let mut canvas = Canvas::new();
    named_row(&mut canvas, ("block", 0, 28), text_cells(text));
    for (index, start) in starts.enumerate() {
        canvas.arrow(at(28 * start + 14, 28), at(84 * index + 42, 66), FAINT);
    }
    let cells = numbers.into_iter().map(|number| match number {
        ODD => ("ODD".to_owned(), RED.bold()),
        _ => (number.to_string(), GREEN),
    });
    named_row(&mut canvas, ("batch", 70, 84), cells);
    vec![canvas]
}

/// What the test for a digit answers, byte by byte.
pub fn branches() -> Vec<Canvas> {
    let panel = |title: &str, text: &[u8]| {
        let answers = text.iter().map(|byte| match byte.is_ascii_digit() {
            true => ("y", PLAIN),
            false => ("n", ORANGE.bold()),
        });
        let mut canvas = Canvas::new();
        named_row(&mut canvas, ("text", 0, 21), text_cells(text));
        named_row(&mut canvas, ("digit?", 32, 21), answers);
        canvas.titled(title)
    };
    vec![
        panel("Equal lengths", b"314 159 265 358 "),
        panel("Mixed lengths", b"3 1415 92 6 535 "),
    ]
}
