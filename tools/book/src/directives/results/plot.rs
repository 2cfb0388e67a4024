//! Time against size, with both axes logarithmic, so that a power of the size is a straight line.

use std::ops::Range;

use anyhow::Result;
use code::problem::grouped;
use figures::draw::{
    at, Align, Canvas, Point, Style, BLUE, FAINT, GREEN, ORANGE, PLAIN, RED,
};
use figures::text::superscript;
use judge::measurements::{Results, Role};
use plotters::prelude::{BindKeyPoints, ChartBuilder, IntoDrawingArea, IntoLogRange};

use super::easel::Easel;
use super::{label, mark, results, size_counts};

const WIDTH: u32 = 400;
const RIGHT_MARGIN: u32 = 40;
const HEIGHT: u32 = 300;
/// The radius of the mark at the end of a line.
const MARK: f64 = 8.0;

/// Every series of `problem`, each ending in the mark that the table and the key give it.
pub fn plot(problem: &str) -> Result<Canvas> {
    let results = results(problem)?;
    let mut canvas = Canvas::new();
    let lines = draw_axes(&mut canvas, results)?;
    for (index, line) in lines.iter().enumerate() {
        let style = style(results, index);
        canvas.polyline(line, style);
        line.iter().for_each(|&point| canvas.circle(point, 1.5, style));
    }
    mark_ends(&mut canvas, &lines, results);
    canvas.text(at(WIDTH / 2 + 12, HEIGHT + 4), size_counts(problem)?, PLAIN.small());
    draw_key(&mut canvas, results);
    Ok(canvas)
}

fn mark_ends(canvas: &mut Canvas, lines: &[Vec<Point>], results: &Results) {
    // From the top down, so that marks that must be moved apart keep their order.
    let mut ends: Vec<_> = lines
        .iter()
        .enumerate()
        .filter_map(|(i, line)| Some((i, *line.last()?)))
        .collect();
    ends.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y));
    let mut taken = Vec::new();
    for (index, end) in ends {
        // At the right edge many lines end together, and their marks need room to fan out.
        let reach = if end.x < f64::from(WIDTH - RIGHT_MARGIN) - 2.0 { 14 } else { 34 };
        let centre = free_place(end + at(reach, 0), &taken);
        canvas.line(end, centre - at(MARK, 0), FAINT);
        draw_mark(canvas, centre, results, index);
        taken.push(centre);
    }
}

/// Draws the axes, and returns where on them the points of each series lie.
fn draw_axes(canvas: &mut Canvas, results: &Results) -> Result<Vec<Vec<Point>>> {
    let points = || results.series.iter().flat_map(|series| &series.points);
    let sizes = span(points().map(|point| point.size as f64));
    let times = span(points().map(|point| point.milliseconds));
    let times = times.start.min(1.0) / 1.5..times.end * 1.5;

    let area = Easel::new(canvas, (WIDTH, HEIGHT)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin_right(RIGHT_MARGIN)
        .x_label_area_size(28)
        .y_label_area_size(52)
        .build_cartesian_2d(
            sizes.clone().log_scale().with_key_points(size_ticks(results, sizes)),
            times.clone().log_scale().with_key_points(powers_of_ten(times)),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_label_formatter(&|&size| size_label(size))
        .y_label_formatter(&|&milliseconds| time_label(milliseconds))
        .draw()?;
    let place = |point: &judge::measurements::Point| {
        let (x, y) = chart.backend_coord(&(point.size as f64, point.milliseconds));
        at(x, y)
    };
    Ok(results.series.iter().map(|one| one.points.iter().map(place).collect()).collect())
}

fn span(values: impl Iterator<Item = f64> + Clone) -> Range<f64> {
    values.clone().fold(f64::MAX, f64::min)..values.fold(0.0, f64::max)
}

fn powers_of_ten(range: Range<f64>) -> Vec<f64> {
    let powers = (-3..19).map(|exponent| 10_f64.powi(exponent));
    powers.filter(|power| (range.start..=range.end).contains(power)).collect()
}

/// A short range holds too few powers of ten, so the measured sizes stand in for them.
fn size_ticks(results: &Results, range: Range<f64>) -> Vec<f64> {
    let crowded = (range.end / range.start).powf(1.0 / 14.0);
    match powers_of_ten(range) {
        powers if powers.len() >= 3 => powers,
        _ => {
            let mut sizes: Vec<_> =
                results.inputs.iter().map(|i| i.size as f64).collect();
            sizes.dedup_by(|next, kept| *next < *kept * crowded);
            sizes
        }
    }
}

fn size_label(size: f64) -> String {
    match size.round() as u64 {
        size @ 0..10_000 => grouped(size),
        size => format!("10{}", superscript(size.ilog10())),
    }
}

fn time_label(milliseconds: f64) -> String {
    match milliseconds < 1000.0 {
        true => format!("{milliseconds} ms"),
        false => format!("{} s", milliseconds / 1000.0),
    }
}

/// The default approach is thick. Other styles only help the eye along a line to its mark.
fn style(results: &Results, index: usize) -> Style {
    let is_approach =
        |i: usize| results.series.get(i).is_some_and(|s| s.role == Role::Approach);
    match (is_approach(index), is_approach(index + 1)) {
        (false, _) => PLAIN.dashed(),
        (true, false) => BLUE.bold(),
        (true, true) => {
            [RED, GREEN, ORANGE, PLAIN, RED.dashed(), GREEN.dashed()][index % 6]
        }
    }
}

/// The first place from `wanted` downwards at which a mark covers no other.
fn free_place(mut wanted: Point, taken: &[Point]) -> Point {
    let touches = |a: Point, b: &Point| (a.x - b.x).hypot(a.y - b.y) < 2.0 * MARK + 2.0;
    while taken.iter().any(|other| touches(wanted, other)) {
        wanted.y += 1.0;
    }
    wanted
}

fn draw_mark(canvas: &mut Canvas, centre: Point, results: &Results, index: usize) {
    canvas.circle(centre, MARK, style(results, index));
    canvas.text(centre, mark(index, &results.series[index]), PLAIN.small());
}

fn draw_key(canvas: &mut Canvas, results: &Results) {
    for (index, series) in results.series.iter().enumerate() {
        let centre = at(24 + 128 * (index % 3), HEIGHT as usize + 34 + 22 * (index / 3));
        draw_mark(canvas, centre, results, index);
        let start = centre + at(MARK + 5.0, 0);
        canvas.aligned_text(start, Align::Start, label(series), PLAIN.small());
    }
}
