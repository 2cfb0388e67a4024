//! The forest hung from its roots, with jumps and chains.

use code::truck::binary_lifting::{climb, jump_table, Jump};
use code::truck::forest::Forest;
use code::truck::heavy_light::Chains;
use code::truck::{example, Load, Road, Task};

use super::proofs::{load_label, QUERY};
use crate::draw::{at, Canvas, Point, Style, BLUE, FAINT, GREEN, ORANGE, PLAIN};

const LEVEL: f64 = 58.0;

/// Each subtree gets a column for each of its leaves, and its top stands over their middle.
fn positions(forest: &Forest) -> Vec<Point> {
    let (nodes, cities) = (&forest.nodes, &forest.order[1..]);
    // City 0 is idle, so it can stand in as the parent of every root.
    let above = |city: usize| if nodes[city].depth == 0 { 0 } else { nodes[city].parent };
    let mut leaves = vec![0_usize; nodes.len()];
    for &city in cities.iter().rev() {
        leaves[city] = leaves[city].max(1);
        leaves[above(city)] += leaves[city];
    }
    let column = (340.0 / leaves[0].max(1) as f64).min(76.0);
    let (mut free, mut position) = (vec![0; nodes.len()], vec![at(0, 0); nodes.len()]);
    for &city in cities {
        free[city] = free[above(city)];
        free[above(city)] += leaves[city];
        let middle = free[city] as f64 + leaves[city] as f64 / 2.0;
        position[city] = at(column * middle, LEVEL * nodes[city].depth as f64);
    }
    position
}

/// The forest. `road_style` is asked about the road above a city.
fn draw(
    forest: &Forest,
    road_style: impl Fn(usize) -> Style,
    city_style: impl Fn(usize) -> Style,
) -> Canvas {
    let (mut canvas, position) = (Canvas::new(), positions(forest));
    for (city, node) in forest.nodes.iter().enumerate().filter(|(_, node)| node.depth > 0)
    {
        let (from, to) = (position[city], position[node.parent]);
        canvas.line(from, to, road_style(city));
        canvas.tag(from.midway(to), node.limit, road_style(city).small());
    }
    for &city in &forest.order[1..] {
        canvas.node(position[city], city, city_style(city));
    }
    canvas
}

/// The forest with the query's cities marked, and an arrow for each of `jumps`.
pub fn with_jumps(forest: &Forest, query: &[usize], jumps: &[(usize, Jump)]) -> Canvas {
    let marked = |city| if query.contains(&city) { GREEN.bold() } else { PLAIN };
    let (mut canvas, position) = (draw(forest, |_| BLUE, marked), positions(forest));
    let middle = query.iter().map(|&city| position[city].x).sum::<f64>() / 2.0;
    for &(city, jump) in jumps {
        let (from, to) = (position[city], position[jump.to as usize]);
        let outwards = if from.x <= middle { 1.0 } else { -1.0 };
        let bend = outwards * (16.0 + (from.y - to.y) / 12.0);
        canvas.node_arrow(from, to, bend, ORANGE.bold());
        canvas.text(from.beside(to, bend + outwards * 16.0), jump.limit, ORANGE.bold());
    }
    canvas
}

/// A tree from each city's parent and limit, starting with city 2.
fn tree_of(parents: &[(u32, Load)]) -> Forest {
    let road = |(city, &(parent, limit))| Road { between: [city, parent], limit };
    let roads = (2..).zip(parents).map(road).collect();
    Forest::spanning(&Task { cities: parents.len() + 1, roads, queries: Vec::new() })
}

pub fn doubling() -> Vec<Canvas> {
    let forest = tree_of(&[(1, 6), (2, 3), (3, 8), (4, 5)]);
    let (table, mut canvas) = (jump_table(&forest.nodes), Canvas::new());
    let spot = |city: usize| at(84 * (5 - city), 0);
    for city in 2..=5 {
        canvas.line(spot(city), spot(city - 1), BLUE);
        canvas.tag(spot(city).midway(spot(city - 1)), forest.nodes[city].limit, BLUE);
    }
    (1..=5).for_each(|city| canvas.node(spot(city), city, PLAIN));
    for (level, city, bend, style) in
        [(1, 5, 26.0, PLAIN), (1, 3, 26.0, PLAIN), (2, 5, -44.0, ORANGE.bold())]
    {
        let Jump { to, limit } = table[level][city];
        let (from, to) = (spot(city), spot(to as usize));
        canvas.node_arrow(from, to, bend, style);
        let label = format!("{} roads, limit {limit}", 1 << level);
        canvas.text(from.beside(to, bend + 16.0 * f64::signum(bend)), label, style);
    }
    vec![canvas]
}

pub fn long_climb() -> Vec<Canvas> {
    let left = [(1, 2), (2, 9), (3, 6), (4, 8), (5, 7), (6, 5), (7, 9), (8, 8)];
    let right = [(2, 7), (10, 4), (11, 9), (12, 6)];
    let forest = tree_of(&[&left[..], &right].concat());
    let jumps = climb(&forest.nodes, &jump_table(&forest.nodes), 9, 13);
    vec![with_jumps(&forest, &[9, 13], &jumps)]
}

pub fn chains() -> Vec<Canvas> {
    let forest = Forest::spanning(&example());
    let Chains { row, place, top } = Chains::new(&forest);
    let heavy =
        |city: usize| if top[city] == city { PLAIN.dashed() } else { BLUE.bold() };
    let marked = |city| if QUERY.contains(&city) { GREEN.bold() } else { PLAIN };
    let mut canvas = Canvas::new();
    let mut left = 0;
    canvas.indices(at(-16, 14), at(0, 28), ["city", "limit"]);
    for &city in &row[1..] {
        let starts_chain = top[city] == city && place[city] > 1;
        left += if starts_chain { 10 } else { 0 };
        let style = if top[city] == city { PLAIN.dashed() } else { BLUE };
        canvas.text(at(left + 16, 14), city, marked(city));
        canvas.cell(
            at(left, 28),
            at(32, 28),
            load_label(forest.nodes[city].limit),
            style,
        );
        left += 32;
    }
    canvas.text(at(left / 2, 72), "one chain after another", FAINT.small());
    vec![draw(&forest, heavy, marked), canvas]
}
