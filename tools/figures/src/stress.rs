//! The tables of the chapter on stress-testing, from real hunts for the pitfalls of `circle`.

use code::circle::{fast_power, Game, PROBLEM};
use code::problem::grouped;
use judge::circle::KIT;
use judge::kit::AnyKit;
use judge::random::{seeded, RngExt};

use crate::draw::{at, Canvas, BLUE, GREEN, ORANGE, PLAIN, RED};
use crate::gallery::Gallery;
use crate::text::{joined, table};

pub static GALLERY: Gallery = Gallery {
    chapter: "stress",
    pictures: &[("loop", the_loop)],
    values: &[("catch-rates", catch_rates), ("shrinking", shrinking)],
};

fn breaks(pitfall: &str, game: &Game) -> bool {
    let pitfall = PROBLEM.pitfalls.iter().find(|known| known.name == pitfall);
    (pitfall.expect("circle has this pitfall").solve)(game) != fast_power::solve(game)
}

/// How many of 1,000 uniformly random games expose two of the pitfalls.
fn catch_rates() -> String {
    let rows = [10, 100, 1000, 10_000, 100_000].map(|most: u64| {
        let random = &mut seeded(most);
        let mut game = || {
            let n = random.random_range(2..=most);
            let (m, k) = (random.random_range(1..n), random.random_range(1..=most));
            Game::new(n, m, k, random.random_range(1..=n))
        };
        let games: Vec<Game> = (0..1000).map(|_| game()).collect();
        let caught = |pitfall| {
            games.iter().filter(|game| breaks(pitfall, game)).count().to_string()
        };
        vec![grouped(most), caught("cycle-index"), caught("narrow-product")]
    });
    table(&["$n$ and $k$ at most:", "Counting laps:", "Small words:"], rows)
}

/// Every failing input on the way from a large one to a small one.
fn shrinking() -> String {
    let fails =
        |input: &str| breaks("fermat", &PROBLEM.parse(input).expect("it is valid"));
    let start = KIT.generate("random", 1_000_000, 1).expect("the shape exists");
    assert!(fails(&start));
    let mut trail = vec![start.clone()];
    KIT.shrink(&start, &mut |input| {
        trail.extend(fails(input).then(|| input.to_owned()));
        Some(fails(input))
    });
    format!("```text\n{}```", joined(trail, ""))
}

/// One turn of the loop, on the input that exposes the first pitfall.
fn the_loop() -> Vec<Canvas> {
    let pitfall = &PROBLEM.pitfalls[0];
    let game = PROBLEM.parse(pitfall.exposed_by).expect("it is valid");
    // Ordinary spaces are so narrow that the input would read as one number.
    let input = pitfall.exposed_by.trim().replace(' ', ", ");
    let size = at(130, 32);
    let mut canvas = Canvas::new();
    canvas.cell(at(-65, 0), size, "generator", BLUE);
    canvas.cell(at(-65, 180), size, "differ: stop", RED.bold());
    let solvers = [
        (-1, "brute force", GREEN, code::circle::simulate::solve(&game)),
        (1, "your solution", ORANGE, (pitfall.solve)(&game)),
    ];
    for (side, name, style, answer) in solvers {
        canvas.cell(at(90 * side - 65, 90), size, name, style);
        canvas.arrow(at(20 * side, 34), at(90 * side, 88), PLAIN);
        canvas.tag(at(55 * side, 58), &input, PLAIN);
        canvas.arrow(at(90 * side, 124), at(20 * side, 178), PLAIN);
        canvas.tag(at(58 * side, 148), answer, PLAIN.bold());
    }
    vec![canvas]
}
