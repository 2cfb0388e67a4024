//! The pictures of the toolbox chapter on Fenwick trees, segment trees and radix sort.

use code::toolbox::fenwick::{down, low, up, Fenwick};
use code::toolbox::radix_sort::counting_sort;
use code::toolbox::segment_tree::{cover, SegmentTree};

use crate::draw::{at, Align, Canvas, Style, BLUE, FAINT, ORANGE, PLAIN};
use crate::gallery::Gallery;

pub static GALLERY: Gallery = Gallery {
    chapter: "range-sums",
    pictures: &[
        ("cells", cells),
        ("down", walk_down),
        ("up", walk_up),
        ("cover", covering_nodes),
        ("radix", radix_passes),
    ],
    values: &[],
};

const ROW: [i64; 8] = [5, 3, 7, 9, 6, 4, 1, 2];

/// The cells of a Fenwick tree as bars, each above the entries that it sums. The entries are
/// `width` apart from the origin rightwards, and `look` gives a cell's label and style.
pub fn bars(len: usize, width: usize, look: impl Fn(usize) -> (String, Style)) -> Canvas {
    let mut canvas = Canvas::new();
    for cell in 1..=len {
        let (label, style) = look(cell);
        let level = f64::from(low(cell).ilog2());
        let corner = at((cell - low(cell)) * width + 1, -32.0 - 28.0 * level);
        canvas.cell(corner, at(low(cell) * width - 2, 22), label, style);
    }
    canvas
}

/// A row of `entries` at the origin, with their indices beneath.
pub fn draw_entries(
    canvas: &mut Canvas,
    width: usize,
    entries: impl ExactSizeIterator<Item = (String, Style)>,
) {
    canvas.indices(at(width / 2, 38), at(width, 0), 0..entries.len());
    canvas.row(at(0, 0), at(width, 26), entries);
}

fn cells() -> Vec<Canvas> {
    let mut tree = Fenwick::new(ROW.len());
    ROW.iter().enumerate().for_each(|(index, &entry)| tree.add(index, entry));
    let label = |cell: usize| format!("{cell}: {}", tree.cells[cell]);
    let mut canvas = bars(ROW.len(), 46, |cell| (label(cell), BLUE));
    draw_entries(&mut canvas, 46, ROW.iter().map(|entry| (entry.to_string(), PLAIN)));
    vec![canvas]
}

/// Sixteen entries, with the `visited` cells and the entries that are `wanted` marked.
fn walk(visited: Vec<usize>, wanted: impl Fn(usize) -> bool) -> Vec<Canvas> {
    let style = |cell| if visited.contains(&cell) { ORANGE.bold() } else { FAINT };
    let mut canvas = bars(16, 25, |cell| (cell.to_string(), style(cell).small()));
    let style = |index| if wanted(index) { BLUE.hatched() } else { PLAIN };
    draw_entries(&mut canvas, 25, (0..16).map(|index| (String::new(), style(index))));
    vec![canvas]
}

fn walk_down() -> Vec<Canvas> {
    walk(down(13).collect(), |index| index < 13)
}

fn walk_up() -> Vec<Canvas> {
    walk(up(4, 16).collect(), |index| index == 4)
}

fn covering_nodes() -> Vec<Canvas> {
    let mut tree = SegmentTree::new(ROW.len(), i64::MAX, i64::min);
    ROW.iter().enumerate().for_each(|(index, &entry)| tree.set(index, entry));
    let range = 1..7;
    let chosen: Vec<usize> = cover(ROW.len(), range.clone()).collect();

    let mut canvas = Canvas::new();
    for (node, least) in tree.nodes.iter().enumerate().skip(1) {
        let depth = node.ilog2();
        let width = 46 * (ROW.len() >> depth);
        let corner = at((node - (1 << depth)) * width + 2, 34 * depth);
        let style = if chosen.contains(&node) { ORANGE.bold() } else { PLAIN };
        canvas.cell(corner, at(width - 4, 26), format!("{node}: {least}"), style);
    }
    canvas.indices(at(23, 140), at(46, 0), 0..ROW.len());
    let (from, to) = (at(46 * range.end, 150), at(46 * range.start, 150));
    canvas.bracket(from, to, format!("least: {}", tree.fold(range)), PLAIN);
    vec![canvas]
}

fn radix_passes() -> Vec<Canvas> {
    let mut rows = vec![[52, 17, 31, 57, 12, 36, 11]];
    for (pass, unit) in [1, 10].into_iter().enumerate() {
        let mut sorted = [0; 7];
        counting_sort(rows[pass].into_iter(), &mut sorted, 10, |key| key / unit % 10);
        rows.push(sorted);
    }

    let mut canvas = Canvas::new();
    for (pass, pair) in rows.windows(2).enumerate() {
        for (from, key) in pair[0].iter().enumerate() {
            let to =
                pair[1].iter().position(|other| other == key).expect("no key is lost");
            let style = if key / 10 == 1 { ORANGE.bold() } else { FAINT };
            let (top, bottom) = (80 * pass + 26, 80 * pass + 80);
            canvas.line(at(40 * from + 20, top), at(40 * to + 20, bottom), style);
        }
    }
    for (pass, name) in ["unsorted", "by units", "by tens"].into_iter().enumerate() {
        canvas.aligned_text(at(-10, 80 * pass + 13), Align::End, name, PLAIN);
        canvas.row(at(0, 80 * pass), at(40, 26), rows[pass].map(|key| (key, PLAIN)));
    }
    vec![canvas]
}
