//! The picture and the tables of the chapter on overflow.

use code::problem::grouped;

use crate::draw::{at, Canvas, BLUE, PLAIN, RED};
use crate::gallery::Gallery;
use crate::text::table;

pub static GALLERY: Gallery = Gallery {
    chapter: "overflow",
    pictures: &[("wheel", wheel)],
    values: &[("types", types), ("fills", fills)],
};

/// Eight evenly spaced values of a byte, read as `u8` and as `i8`.
fn wheel() -> Vec<Canvas> {
    let panel = |name, read: fn(u8) -> i32| {
        let mut canvas = Canvas::new();
        let place = |radius, byte: u8| at(0, 0).around(radius, u32::from(byte), 256);
        for byte in (0..=u8::MAX).step_by(32) {
            let next = byte.wrapping_add(32);
            let style = if read(next) < read(byte) { RED.bold().dashed() } else { PLAIN };
            canvas.bent_arrow(place(92.0, byte), place(92.0, next), 7.0, 24.0, style);
            canvas.circle(place(92.0, byte), 22, BLUE);
            canvas.text(
                place(92.0, byte),
                read(byte).to_string().replace('-', "−"),
                PLAIN,
            );
        }
        canvas.text(at(0, 0), name, PLAIN.bold());
        canvas
    };
    vec![panel("u8", i32::from), panel("i8", |byte| i32::from(byte as i8))]
}

fn types() -> String {
    let largest = [
        ("i32", i32::MAX as u128),
        ("u32", u32::MAX.into()),
        ("i64", i64::MAX as u128),
        ("u64", u64::MAX.into()),
        ("u128", u128::MAX),
    ];
    let rows = largest.map(|(name, max)| {
        let exponent = max.ilog10();
        let leading = max / 10_u128.pow(exponent - 1);
        let about =
            format!("${}.{} \\cdot 10^{{{exponent}}}$", leading / 10, leading % 10);
        vec![format!("`{name}`"), about, grouped(max.isqrt() as u64)]
    });
    table(&["Type", "Holds up to:", "Can square up to:"], rows)
}

/// What filling an array with one byte makes of its 32-bit entries.
fn fills() -> String {
    let signed = |value: i32| {
        format!(
            "{}{}",
            if value < 0 { "−" } else { "" },
            grouped(value.unsigned_abs().into())
        )
    };
    let rows = [0x00, 0x01, 0x3f, 0x7f, 0xff].map(|byte: u8| {
        let entry = i32::from_ne_bytes([byte; 4]);
        let unsigned = grouped(u32::from_ne_bytes([byte; 4]).into());
        vec![
            format!("`{byte:#04x}`"),
            signed(entry),
            signed(entry.wrapping_add(entry)),
            unsigned,
        ]
    });
    table(&["Byte", "As `i32`:", "Added to itself:", "As `u32`:"], rows)
}
