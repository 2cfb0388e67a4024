//! Inputs for `truck`. The size is the number of cities n; most shapes have 5n roads.

use std::ops::RangeInclusive;

use code::truck::{Load, Road, Task, PROBLEM};

use crate::check::same_words;
use crate::kit::{line, Kit, Plan, Shape};
use crate::random::{IndexedRandom, Random, RngExt, SliceRandom};
use crate::shrink::{one_simpler, shorter, smaller, Candidates};
use crate::suite::test;

const HIGHEST: Load = 100_000;
const ANY_LIMIT: RangeInclusive<Load> = 0..=HIGHEST;

pub static KIT: Kit<Task, Vec<Load>> = Kit {
    problem: &PROBLEM,
    plan: Plan {
        size_counts: "cities",
        smallest: 2,
        tiny: 9,
        contest: 9_999,
        largest: 5_000_000,
        suite: &[
            test(30, "random", 8),
            test(30, "ties", 30),
            test(30, "islands", 60),
            test(30, "chain", 100),
            test(30, "deep", 300),
            test(30, "random", 999),
            test(60, "two-shores", 900),
            test(60, "two-shores", 950),
            test(60, "two-shores", 999),
            test(100, "scattered", 9_999),
            test(100, "random", 9_999),
            test(100, "deep", 9_999),
            test(100, "chain", 9_999),
            test(100, "islands", 9_999),
            test(100, "ties", 9_999),
            test(100, "branching", 9_999),
        ],
        bench_shape: "random",
        bench_sizes: &[100, 300, 999, 3_000, 9_999, 30_000, 100_000, 500_000],
    },
    shapes: &[
        Shape { name: "random", about: "roads between any two cities", build: random },
        Shape {
            name: "deep",
            about: "roads join cities with close numbers, so the forest is deep",
            build: deep,
        },
        Shape {
            name: "chain",
            about: "the forest is one path through all the cities, from city 1",
            build: chain,
        },
        Shape {
            name: "branching",
            about: "the forest is a full binary tree, whose paths cross the most chains",
            build: branching,
        },
        Shape {
            name: "islands",
            about: "many parts with no road between them",
            build: islands,
        },
        Shape {
            name: "ties",
            about: "limits of 0, 1 and 2 only, and roads that run side by side",
            build: ties,
        },
        Shape {
            name: "two-shores",
            about:
                "a large and a small part crowded with strong roads, and one weak bridge",
            build: two_shores,
        },
        Shape {
            name: "scattered",
            about: "a few roads among cities with far-flung numbers",
            build: scattered,
        },
    ],
    render,
    simpler,
    check: same_words,
};

fn render(task: &Task) -> String {
    let mut text = line([task.cities, task.roads.len()]);
    text.extend(task.roads.iter().map(|road| {
        let [x, y] = road.between;
        format!("{x} {y} {}\n", road.limit)
    }));
    text += &line([task.queries.len()]);
    text.extend(task.queries.iter().map(|[x, y]| format!("{x} {y}\n")));
    text
}

/// Two different cities of `range`, the second at most `reach` after the first, counting round.
fn near_pair(random: &mut Random, range: RangeInclusive<u32>, reach: u32) -> [u32; 2] {
    let (first, count) = (*range.start(), range.end() - range.start() + 1);
    let x = random.random_range(0..count);
    let y = (x + random.random_range(1..=reach.min(count - 1))) % count;
    [first + x, first + y]
}

fn pair(random: &mut Random, range: RangeInclusive<u32>) -> [u32; 2] {
    near_pair(random, range, u32::MAX)
}

fn any_pair(cities: usize) -> impl Fn(&mut Random) -> [u32; 2] + Copy {
    move |random| pair(random, 1..=cities as u32)
}

fn roads(
    random: &mut Random,
    count: usize,
    limits: RangeInclusive<Load>,
    ends: impl Fn(&mut Random) -> [u32; 2],
) -> Vec<Road> {
    let road =
        |_| Road { between: ends(random), limit: random.random_range(limits.clone()) };
    (0..count).map(road).collect()
}

/// `roads` in any order, with 3n queries, or as many as the subtasks of small maps allow.
fn with_queries(
    random: &mut Random,
    cities: usize,
    mut roads: Vec<Road>,
    query: impl Fn(&mut Random) -> [u32; 2],
) -> Task {
    roads.shuffle(random);
    let count = if cities < 1000 { (3 * cities).min(999) } else { 3 * cities };
    Task { cities, roads, queries: (0..count).map(|_| query(random)).collect() }
}

fn random(random: &mut Random, cities: usize) -> Task {
    let roads = roads(random, 5 * cities, ANY_LIMIT, any_pair(cities));
    with_queries(random, cities, roads, any_pair(cities))
}

fn deep(random: &mut Random, cities: usize) -> Task {
    let close = |random: &mut Random| near_pair(random, 1..=cities as u32, 4);
    let roads = roads(random, 5 * cities, ANY_LIMIT, close);
    with_queries(random, cities, roads, any_pair(cities))
}

/// A tree of strong roads, hidden among weak ones. `parent` works on the cities' ranks, from 0.
fn hidden_tree(random: &mut Random, cities: usize, parent: fn(usize) -> usize) -> Task {
    let mut ranked: Vec<u32> = (1..=cities as u32).collect();
    ranked[1..].shuffle(random);
    let mut roads = roads(random, 4 * cities, 0..=99, any_pair(cities));
    roads.extend((1..cities).map(|rank| Road {
        between: [ranked[rank], ranked[parent(rank)]],
        limit: random.random_range(100..=HIGHEST),
    }));
    with_queries(random, cities, roads, any_pair(cities))
}

fn chain(random: &mut Random, cities: usize) -> Task {
    hidden_tree(random, cities, |rank| rank - 1)
}

fn branching(random: &mut Random, cities: usize) -> Task {
    hidden_tree(random, cities, |rank| (rank - 1) / 2)
}

fn islands(random: &mut Random, cities: usize) -> Task {
    let width = cities.isqrt().max(2) as u32;
    let on_one_island = |random: &mut Random| {
        let before = width * random.random_range(0..cities as u32 / width);
        pair(random, before + 1..=before + width)
    };
    let roads = roads(random, 5 * cities, ANY_LIMIT, on_one_island);
    with_queries(random, cities, roads, |random| match random.random() {
        true => on_one_island(random),
        false => any_pair(cities)(random),
    })
}

fn ties(random: &mut Random, cities: usize) -> Task {
    let pairs: Vec<[u32; 2]> = (0..cities).map(|_| any_pair(cities)(random)).collect();
    let again = |random: &mut Random| *pairs.choose(random).expect("there are cities");
    let roads = roads(random, 2 * cities, 0..=2, again);
    with_queries(random, cities, roads, any_pair(cities))
}

fn two_shores(random: &mut Random, cities: usize) -> Task {
    let (middle, last) = ((cities - cities.div_ceil(50)) as u32, cities as u32);
    let across = |random: &mut Random| {
        [random.random_range(1..=middle), random.random_range(middle + 1..=last)]
    };
    let count = (cities * cities / 2).min(49_998).max(5 * cities);
    let mut map = roads(random, 1, 0..=9, across);
    for shore in [1..=middle, middle + 1..=last] {
        if shore.start() < shore.end() {
            let ends = |random: &mut Random| pair(random, shore.clone());
            let share = count / cities * shore.clone().count();
            map.extend(roads(random, share, HIGHEST / 2..=HIGHEST, ends));
        }
    }
    with_queries(random, cities, map, across)
}

fn scattered(random: &mut Random, cities: usize) -> Task {
    let count = cities.min(40);
    let spread = |city: u32| cities as u32 - (city - 1) * (cities / count) as u32;
    let ends = |random: &mut Random| any_pair(count)(random).map(spread);
    let roads = roads(random, count, ANY_LIMIT, ends);
    with_queries(random, cities, roads, ends)
}

fn simpler(task: &Task) -> Candidates<'_, Task> {
    let with_roads = |roads| Task { roads, ..task.clone() };
    let queries = shorter(&task.queries).map(|queries| Task { queries, ..task.clone() });
    let cities =
        smaller(task.cities as u64).map(|cities| first_cities(task, cities as u32));
    let weaker = one_simpler(&task.roads, |&road| {
        smaller(road.limit as u64).map(move |limit| Road { limit: limit as Load, ..road })
    });
    let roads = shorter(&task.roads).chain(weaker).map(with_roads);
    Box::new(queries.chain(renumbered(task)).chain(cities).chain(roads))
}

/// `task` without the cities after `last`, their roads and their queries.
fn first_cities(task: &Task, last: u32) -> Task {
    let mut task = Task { cities: last as usize, ..task.clone() };
    task.roads.retain(|road| road.between.iter().all(|&city| city <= last));
    task.queries.retain(|query| query.iter().all(|&city| city <= last));
    task
}

/// `task` without the cities that it never mentions, if there are any.
fn renumbered(task: &Task) -> Option<Task> {
    let pairs = task.roads.iter().map(|road| &road.between).chain(&task.queries);
    let mut used: Vec<u32> = pairs.flatten().copied().collect();
    used.sort_unstable();
    used.dedup();
    let rename = |pair: [u32; 2]| {
        pair.map(|city| used.partition_point(|&other| other <= city) as u32)
    };
    let road = |&road: &Road| Road { between: rename(road.between), ..road };
    (used.len() < task.cities).then(|| Task {
        cities: used.len(),
        roads: task.roads.iter().map(road).collect(),
        queries: task.queries.iter().copied().map(rename).collect(),
    })
}
