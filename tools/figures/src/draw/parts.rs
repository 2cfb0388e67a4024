//! Things that many figures have: cells, rows, nodes and arrows.

use std::fmt::Display;

use super::canvas::text_size;
use super::{at, Canvas, Length, Point, Style, FAINT};

pub const NODE_RADIUS: f64 = 15.0;

impl Canvas {
    /// A labelled rectangle of `size` with its top left at `corner`.
    pub fn cell(
        &mut self,
        corner: Point,
        size: Point,
        label: impl Display,
        style: Style,
    ) {
        self.rect(corner, size.x, size.y, style);
        self.text(corner + size * 0.5, label, style.lettering());
    }

    /// Cells of `size` side by side, from `corner` rightwards. A thick outline is drawn last,
    /// so that no neighbour covers it.
    pub fn row<Label: Display>(
        &mut self,
        corner: Point,
        size: Point,
        cells: impl IntoIterator<Item = (Label, Style)>,
    ) {
        let mut cells: Vec<_> = cells.into_iter().enumerate().collect();
        cells.sort_by_key(|(_, (_, style))| *style == style.bold());
        for (index, (label, style)) in cells {
            self.cell(corner + at(size.x * index.pixels(), 0), size, label, style);
        }
    }

    /// Small faint labels, `spacing` apart, the first centred on `first`: a row's indices.
    pub fn indices(
        &mut self,
        first: Point,
        spacing: Point,
        labels: impl IntoIterator<Item = impl Display>,
    ) {
        for (index, label) in labels.into_iter().enumerate() {
            self.text(first + spacing * index.pixels(), label, FAINT.small());
        }
    }

    /// A labelled circle: a vertex of a graph.
    pub fn node(&mut self, centre: Point, label: impl Display, style: Style) {
        self.circle(centre, NODE_RADIUS, style);
        self.text(centre, label, style.lettering());
    }

    /// Text that hides what lies beneath it: the weight on an edge.
    pub fn tag(&mut self, centre: Point, label: impl Display, style: Style) {
        let size = text_size(&label.to_string(), style) + at(4, 0);
        self.rect(centre - size * 0.5, size.x, size.y, Style::PAPER);
        self.text(centre, label, style);
    }

    pub fn arrow(&mut self, from: Point, to: Point, style: Style) {
        self.bent_arrow(from, to, 0.0, 0.0, style);
    }

    /// An arrow between the rims of two nodes, whose middle lies `bend` to the left.
    pub fn node_arrow(&mut self, from: Point, to: Point, bend: f64, style: Style) {
        self.bent_arrow(from, to, bend, NODE_RADIUS + 2.0, style);
    }

    /// An arrow whose middle lies `bend` to the left, and which keeps `gap` clear of both ends.
    pub fn bent_arrow(
        &mut self,
        from: Point,
        to: Point,
        bend: f64,
        gap: f64,
        style: Style,
    ) {
        let control = from.beside(to, 2.0 * bend);
        let tip = to.towards(control, gap);
        self.curve(from.towards(control, gap), control, tip.towards(control, 5.0), style);
        self.arrowhead(control, tip, style);
    }

    /// An arrow from a node back to itself, on its right.
    pub fn node_loop(&mut self, centre: Point, style: Style) {
        let ring = centre + at(NODE_RADIUS + 9.0, 0);
        let points: Vec<Point> =
            (21..=39).map(|step| ring.around(14.0, step, 24)).collect();
        self.polyline(&points[..points.len() - 1], style);
        self.arrowhead(points[points.len() - 3], points[points.len() - 1], style);
    }

    /// A bracket along `from` to `to`, opening to its right, with a label on its left.
    /// From left to right it stands above a row; from right to left, below it.
    pub fn bracket(&mut self, from: Point, to: Point, label: impl Display, style: Style) {
        let lift = from.beside(to, 6.0) - from.midway(to);
        self.polyline(&[from, from + lift, to + lift, to], style);
        self.text(from.beside(to, 18.0), label, style);
    }
}
