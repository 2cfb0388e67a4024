//! The broken profile, advancing cell by cell.

use code::mondriaan::broken_profile::{advance, moves};
use code::mondriaan::{Board, PROBLEM};

use super::tilings::corner;
use super::tilings::CELL;
use crate::draw::{at, Align, Canvas, BLUE, FAINT, GREEN, ORANGE, PLAIN, SOLID};
use crate::text::counted;
use crate::watch::{small_input, Frame, Watch};

pub static WATCH: Watch = Watch {
    problem: "mondriaan",
    title: "the profile advancing",
    example: "4 3\n0 0\n",
    frames,
};

/// The board with `done` cells dealt with, and the bits of `profile` in the cells that come next.
fn draw(board: Board, done: u32, profile: usize) -> Canvas {
    let (mut canvas, size) = (Canvas::new(), at(CELL, CELL));
    let cells = board.height * board.width;
    for cell in 0..cells {
        canvas.rect(
            corner(board, cell),
            CELL,
            CELL,
            if cell < done { SOLID } else { FAINT },
        );
    }
    // Backwards, so that the thick outline of the next cell lies on top.
    for cell in (done..done + board.width).rev() {
        let bit = profile >> (cell % board.width) & 1;
        let style = if bit == 1 { BLUE.hatched() } else { PLAIN };
        let style = match cell {
            _ if cell >= cells => style.dashed(),
            _ if cell == done => style.bold(),
            _ => style,
        };
        canvas.cell(corner(board, cell), size, bit, style);
    }
    canvas
}

pub fn anatomy() -> Vec<Canvas> {
    let (board, done) = (Board::new(4, 6), 9);
    let mut canvas = draw(board, done, 0b010001);
    canvas.indices(at(CELL / 2.0, -10), at(CELL, 0), 0..board.width);
    for (row, label) in [(0.5, "dealt with"), (1.5, "the profile"), (3.5, "untouched")] {
        canvas.aligned_text(at(6.4, row) * CELL, Align::Start, label, PLAIN);
    }
    vec![canvas]
}

pub fn three_moves() -> Vec<Canvas> {
    let (board, done) = (Board::new(3, 4), 5);
    let cases = [(0b0011, 0, "pass"), (0b1000, 0, "stand"), (0b1000, 1, "lie")];
    let panel = |(profile, choice, name): (usize, usize, &str)| {
        let after = moves(profile, done % board.width, board.width).nth(choice);
        let mut canvas = draw(board, done, profile);
        canvas
            .place(at(180, 0), draw(board, done + 1, after.expect("the move is legal")));
        canvas.arrow(at(114, 46), at(170, 46), ORANGE.bold());
        canvas.text(at(140, 28), name, ORANGE.bold());
        canvas
    };
    let mut canvas = Canvas::new();
    for (row, case) in cases.into_iter().enumerate() {
        canvas.place(at(0, 98 * row), panel(case));
    }
    vec![canvas]
}

/// The counts by profile before the first cell, and after each.
fn steps(board: Board) -> Vec<Vec<u128>> {
    let mut steps = vec![(0..1 << board.width)
        .map(|profile| u128::from(profile == 0))
        .collect::<Vec<_>>()];
    for cell in 0..board.height * board.width {
        steps.push(advance(&steps[cell as usize], cell % board.width, board.width));
    }
    steps
}

fn reached(ways: &[u128]) -> impl Iterator<Item = (usize, u128)> + '_ {
    ways.iter().copied().enumerate().filter(|&(_, count)| count > 0)
}

/// One profile with its count beside it. The one that is the answer is marked.
fn counted_profile(board: Board, done: u32, profile: usize, count: u128) -> Canvas {
    let mut canvas = draw(board, done, profile);
    let is_answer = u64::from(done) == board.area() && profile == 0;
    let style = if is_answer { GREEN.bold() } else { PLAIN };
    canvas.aligned_text(
        at(board.width, 0.5) * CELL + at(5, 0),
        Align::Start,
        format!("×{count}"),
        style,
    );
    canvas
}

/// A whole run, one step to a row, with an arrow for each move.
pub fn sweep() -> Vec<Canvas> {
    let board = Board::new(2, 3);
    let steps = steps(board);
    let place = |done: usize, profile: usize| {
        let column = reached(&steps[done]).position(|(other, _)| other == profile);
        at(
            122 * column.expect("the profile is reached"),
            92 * done + 26 * done.saturating_sub(4),
        )
    };
    let mut canvas = Canvas::new();
    for (done, ways) in steps.iter().enumerate() {
        for (profile, count) in reached(ways) {
            let origin = place(done, profile);
            canvas.place(origin, counted_profile(board, done as u32, profile, count));
            canvas.text(at(-18, origin.y + 13.0), done, FAINT.small());
            let foot = origin + at(39, if done > 3 { 81 } else { 55 });
            let next = moves(profile, done as u32 % board.width, board.width);
            for after in next.filter(|_| done + 1 < steps.len()) {
                canvas.arrow(foot, place(done + 1, after) + at(39, -3), ORANGE);
            }
        }
    }
    vec![canvas]
}

fn frames(text: &str) -> Result<Vec<Frame>, String> {
    let batch =
        small_input(&PROBLEM, text, "a first board of at most 8 × 5 cells", |batch| {
            batch
                .boards
                .first()
                .is_none_or(|b| b.upright().height <= 8 && b.upright().width <= 5)
        })?;
    let board = batch.boards.first().ok_or("there is no board to draw")?.upright();
    let steps = steps(board);
    let frame = |(done, ways): (usize, &Vec<u128>)| {
        let panel =
            |(profile, count)| counted_profile(board, done as u32, profile, count);
        Frame {
            panels: reached(ways).map(panel).collect(),
            sentence: describe(board, &steps, done),
        }
    };
    Ok(steps.iter().enumerate().map(frame).collect())
}

fn describe(board: Board, steps: &[Vec<u128>], done: usize) -> String {
    let Board { height, width } = board;
    let Some(cell) = done.checked_sub(1) else {
        return format!("The first board, stood upright, is {height} × {width}. It starts empty, in one way.");
    };
    let (row, column) = (cell as u32 / width, cell as u32 % width);
    let before: Vec<usize> = reached(&steps[cell]).map(|(profile, _)| profile).collect();
    let passing = before.iter().filter(|&profile| profile >> column & 1 == 1).count();
    let lying = before
        .iter()
        .filter(|&&profile| moves(profile, column, width).count() == 2)
        .count();
    let mut sentence = format!(
        "Row {row}, column {column} was covered in {} and free in {}. A domino stands on each free one, and could also lie in {lying}.",
        counted(passing, "profile"),
        before.len() - passing,
    );
    if done + 1 == steps.len() {
        sentence += &format!(
            " Nothing may stick out below, so the board has {}.",
            counted(steps[done][0], "tiling")
        );
    }
    sentence
}
