//! The steps that act on whole words.

use code::team_them_up::groups::{colour, sizes};
use code::team_them_up::{bitset, set::Set, transpose::swap_quarters};

use super::example;
use crate::draw::{at, Align, Canvas, BLUE, FAINT, ORANGE, PLAIN};

/// The second group's step of the example.
pub fn shift() -> Vec<Canvas> {
    let party = example();
    let (n, groups) = (party.people(), colour(&party));
    let sets = bitset::reachable(&groups, n);
    let shifted = sizes(&groups[1]).map(|side| {
        let mut set = Set::empty(n + 1);
        set.insert_shifted(&sets[1], side);
        (format!("shifted by {side}"), set)
    });
    let mut rows = vec![("before".to_owned(), sets[1].clone())];
    rows.extend(shifted.into_iter().chain([("their union".to_owned(), sets[2].clone())]));
    let mut canvas = Canvas::new();
    canvas.indices(at(12, -10), at(24, 0), 0..=n);
    for (row, (name, set)) in rows.into_iter().enumerate() {
        let cells =
            (0..=n).map(|x| if set.contains(x) { (1, BLUE.bold()) } else { (0, FAINT) });
        canvas.row(at(0, 32 * row), at(24, 24), cells);
        canvas.aligned_text(at(-8, 32 * row + 12), Align::End, name, PLAIN);
    }
    vec![canvas]
}

/// The letter F, mirrored in the diagonal of an 8 × 8 block in three rounds.
pub fn transpose() -> Vec<Canvas> {
    const SIDE: usize = 8;
    const CELL: usize = 15;
    let mut block = [0; 64];
    block[..SIDE].copy_from_slice(&[0, 0x7e, 0x02, 0x1e, 0x02, 0x02, 0x02, 0]);
    let panel = |half: usize| {
        let mut canvas = Canvas::new();
        for (row, word) in block[..SIDE].iter().enumerate() {
            let cells = (0..SIDE).map(|column| {
                ("", if word >> column & 1 == 1 { BLUE.hatched() } else { FAINT })
            });
            canvas.row(at(0, CELL * row), at(CELL, CELL), cells);
        }
        if half == 0 {
            return canvas.titled("done");
        }
        for corner in [at(half, 0), at(0, half)] {
            canvas.rect(
                corner * CELL as f64,
                CELL * half,
                CELL * half,
                ORANGE.bold().hollow(),
            );
        }
        swap_quarters(&mut block, half);
        canvas.titled(format!("swap {half} × {half}"))
    };
    [4, 2, 1, 0].map(panel).into()
}
