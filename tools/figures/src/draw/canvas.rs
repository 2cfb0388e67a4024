//! The canvas, and the plain shapes that everything else is made of.

use std::fmt::Display;

use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};

use super::{at, Length, Point, Style, PLAIN};

/// A panel wider than this would shrink its text too far on a phone.
pub const WIDEST: f64 = 430.0;

const MARGIN: f64 = 4.0;

/// Which part of a text lies at the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// One panel of a figure. What is drawn later lies on top.
#[derive(Clone, Default)]
pub struct Canvas {
    nodes: Vec<Box<dyn Node>>,
    /// The top left and bottom right corners of all that is drawn.
    bounds: Option<(Point, Point)>,
}

impl Canvas {
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes room for `point`. Frames that reserve the same corners keep the same size.
    pub fn reserve(&mut self, point: Point) {
        let (low, high) = self.bounds.unwrap_or((point, point));
        let low = at(low.x.min(point.x), low.y.min(point.y));
        self.bounds = Some((low, at(high.x.max(point.x), high.y.max(point.y))));
    }

    fn add(&mut self, node: impl Node, extent: &[Point]) {
        self.nodes.push(Box::new(node));
        extent.iter().for_each(|&point| self.reserve(point));
    }

    /// A rectangle with its top left at `corner`.
    pub fn rect(
        &mut self,
        corner: Point,
        width: impl Length,
        height: impl Length,
        style: Style,
    ) {
        let size = at(width, height);
        let rect = Rectangle::new().set("class", style.classes("shape")).set("rx", 2);
        let rect = rect.set("x", round(corner.x)).set("y", round(corner.y));
        let rect = rect.set("width", round(size.x)).set("height", round(size.y));
        self.add(rect, &[corner, corner + size]);
        if style.hatched {
            self.add(
                Path::new()
                    .set("class", style.classes("hatch"))
                    .set("d", hatch(corner, size)),
                &[],
            );
        }
    }

    pub fn circle(&mut self, centre: Point, radius: impl Length, style: Style) {
        let reach = at(radius, radius);
        let circle =
            Circle::new().set("class", style.classes("shape")).set("r", round(reach.x));
        let circle = circle.set("cx", round(centre.x)).set("cy", round(centre.y));
        self.add(circle, &[centre - reach, centre + reach]);
    }

    pub fn line(&mut self, from: Point, to: Point, style: Style) {
        self.polyline(&[from, to], style);
    }

    pub fn polyline(&mut self, points: &[Point], style: Style) {
        self.path(style.classes("line"), format!("M{}", coordinates(points)), points);
    }

    pub fn polygon(&mut self, points: &[Point], style: Style) {
        self.path(style.classes("shape"), format!("M{}Z", coordinates(points)), points);
    }

    /// A line that is pulled towards `control`, and gets halfway there.
    pub fn curve(&mut self, from: Point, control: Point, to: Point, style: Style) {
        let data = format!("M{}Q{}", coordinates(&[from]), coordinates(&[control, to]));
        self.path(
            style.classes("line"),
            data,
            &[from, from.midway(to).midway(control), to],
        );
    }

    /// The head of an arrow that reaches `tip` from the direction of `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, style: Style) {
        let behind = tip.towards(from, 16.0);
        let corners = [tip, tip.beside(behind, 4.0), tip.beside(behind, -4.0)];
        self.path(
            style.classes("head"),
            format!("M{}Z", coordinates(&corners)),
            &corners,
        );
    }

    fn path(&mut self, classes: String, data: String, extent: &[Point]) {
        if !extent.is_empty() {
            self.add(Path::new().set("class", classes).set("d", data), extent);
        }
    }

    /// One line of text, centred on `centre`.
    pub fn text(&mut self, centre: Point, text: impl Display, style: Style) {
        self.aligned_text(centre, Align::Middle, text, style);
    }

    /// One line of text whose start, middle or end is at `anchor`.
    pub fn aligned_text(
        &mut self,
        anchor: Point,
        align: Align,
        text: impl Display,
        style: Style,
    ) {
        let text = text.to_string();
        if text.is_empty() {
            return;
        }
        let size = text_size(&text, style);
        let (name, share_before) = match align {
            Align::Start => ("start", 0.0),
            Align::Middle => ("middle", 0.5),
            Align::End => ("end", 1.0),
        };
        let corner = anchor - at(size.x * share_before, size.y / 2.0);
        let node =
            Text::new(text).set("class", style.classes("text")).set("text-anchor", name);
        self.add(
            node.set("x", round(anchor.x)).set("y", round(anchor.y)),
            &[corner, corner + size],
        );
    }

    /// Draws all of `other`, with its origin at `origin`.
    pub fn place(&mut self, origin: Point, other: Canvas) {
        let Some((low, high)) = other.bounds else { return };
        let group = Group::new()
            .set("transform", format!("translate({})", coordinates(&[origin])));
        self.add(
            other.nodes.into_iter().fold(group, Group::add),
            &[low + origin, high + origin],
        );
    }

    /// The finished panel, with a heading above it.
    pub fn titled(mut self, title: impl Display) -> Canvas {
        let (low, high) = self.bounds.unwrap_or_default();
        self.text(at(low.midway(high).x, low.y - 16.0), title, PLAIN.bold());
        self
    }

    /// The width and height, margins included.
    pub fn size(&self) -> Point {
        let (low, high) = self.bounds.unwrap_or_default();
        high - low + at(MARGIN, MARGIN) * 2.0
    }

    /// An `<svg>` element on one line. A screen reader says `description`, or skips it if empty.
    pub fn to_svg(&self, description: &str) -> String {
        let (low, _) = self.bounds.unwrap_or_default();
        let size = self.size();
        let document = Document::new()
            .set("viewBox", coordinates(&[low - at(MARGIN, MARGIN), size]))
            .set("width", round(size.x))
            .set("height", round(size.y));
        let document = match description {
            "" => document.set("aria-hidden", "true"),
            _ => document.set("role", "img").set("aria-label", description),
        };
        self.nodes
            .iter()
            .cloned()
            .fold(document, Document::add)
            .to_string()
            .replace('\n', "")
    }
}

/// A generous guess, since only the browser knows the font.
pub(super) fn text_size(text: &str, style: Style) -> Point {
    let ems = text.chars().map(|c| match c {
        ' ' | 'i' | 'l' | 'j' | '.' | ',' | ':' | '(' | ')' => 0.32,
        'f' | 't' | 'r' => 0.44,
        'm' | 'w' | 'M' | 'W' | '→' | '←' | '∞' => 0.95,
        'A'..='Z' => 0.7,
        _ => 0.61,
    });
    at(ems.sum::<f64>(), 1.2) * if style.small { 12.0 } else { 15.0 }
}

/// Lines at 45 degrees across a rectangle, placed so that those of its neighbours continue them.
fn hatch(corner: Point, size: Point) -> String {
    const SPACING: f64 = 7.0;
    let first = SPACING - (corner.x + corner.y).rem_euclid(SPACING);
    let offsets = (0..).map(|index| first + SPACING * f64::from(index));
    let lines = offsets.take_while(|&offset| offset < size.x + size.y).map(|offset| {
        let (x, y) = (offset.min(size.x), offset.min(size.y));
        format!(
            "M{}",
            coordinates(&[corner + at(x, offset - x), corner + at(offset - y, y)])
        )
    });
    lines.collect()
}

fn coordinates(points: &[Point]) -> String {
    crate::text::joined(
        points.iter().map(|p| format!("{} {}", round(p.x), round(p.y))),
        " ",
    )
}

fn round(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
