//! Tables and charts of `timings.tsv`, which `cargo run --release -p scanner-bench` writes.

use crate::draw::{at, Align, Canvas, BLUE, PLAIN};
use crate::text::table;

const TIMINGS: &str = include_str!("timings.tsv");

/// Each row's name in the file, and in the book.
const READERS: [(&str, &str); 6] = [
    ("split", "Splitting"),
    ("bytes", "Bytes"),
    ("eights", "Eights"),
    ("starts", "Starts first"),
    ("vectors", "Vectors"),
    ("scanner", "Whole scanner"),
];
const PRINTERS: [(&str, &str); 3] = [
    ("lines", "A line at a time"),
    ("format", "One string"),
    ("printer", "print_number"),
];

/// The columns for numbers of five digits, and of one to ten.
const EQUAL: usize = 0;
const MIXED: usize = 3;

fn cells(name: &str) -> Vec<&'static str> {
    let row =
        TIMINGS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
    row.expect("the file has every row").split('\t').collect()
}

fn nanoseconds(name: &str, column: usize) -> f64 {
    cells(name)[column].parse().expect("a time is a number")
}

pub fn machine() -> String {
    cells("machine").join(" with ")
}

/// A million nanoseconds are a millisecond.
pub fn splitting_a_million() -> String {
    format!("{:.0} ms", nanoseconds("split", EQUAL))
}

pub fn gain() -> String {
    format!("{:.0}", nanoseconds("split", MIXED) / nanoseconds("scanner", MIXED))
}

/// The table of the first `count` readers.
pub fn steps(count: usize) -> String {
    let lengths = cells("digits");
    let columns = lengths.iter().map(|length| format!("{length} digits:"));
    let headings: Vec<String> =
        ["ns a number".to_owned()].into_iter().chain(columns).collect();
    let rows = READERS[..count].iter().map(|&(name, label)| {
        let times =
            (0..lengths.len()).map(|column| format!("{:.1}", nanoseconds(name, column)));
        [label.to_owned()].into_iter().chain(times).collect()
    });
    table(&headings.iter().map(String::as_str).collect::<Vec<_>>(), rows)
}

pub fn climb() -> Vec<Canvas> {
    let columns = [EQUAL, MIXED];
    let longest =
        columns.map(|column| slowest(&READERS, column)).into_iter().fold(0.0, f64::max);
    let panel = |column: usize| {
        bars(&READERS, column, longest)
            .titled(format!("{} digits", cells("digits")[column]))
    };
    columns.map(panel).into()
}

pub fn printing() -> Vec<Canvas> {
    vec![bars(&PRINTERS, 0, slowest(&PRINTERS, 0))]
}

fn slowest(rows: &[(&str, &str)], column: usize) -> f64 {
    rows.iter().map(|(name, _)| nanoseconds(name, column)).fold(0.0, f64::max)
}

fn bars(rows: &[(&str, &str)], column: usize, longest: f64) -> Canvas {
    const WIDTH: f64 = 170.0;
    let mut canvas = Canvas::new();
    canvas.reserve(at(WIDTH + 56.0, 0));
    for (index, &(name, label)) in rows.iter().enumerate() {
        let time = nanoseconds(name, column);
        let (length, y) = (WIDTH * time / longest, 26 * index);
        canvas.aligned_text(at(-8, y + 9), Align::End, label, PLAIN.small());
        canvas.rect(at(0, y), length, 18, BLUE);
        let end = at(length + 6.0, y + 9);
        canvas.aligned_text(end, Align::Start, format!("{time:.1} ns"), PLAIN.small());
    }
    canvas
}
