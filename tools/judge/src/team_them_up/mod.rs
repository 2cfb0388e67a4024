//! Inputs for `team-them-up`. The size is the number of people.

mod checker;

use code::team_them_up::{Party, Teams, PROBLEM};

use crate::kit::{line, Kit, Plan, Shape};
use crate::random::{Random, RngExt, SliceRandom};
use crate::shrink::{shorter, Candidates};
use crate::suite::test;

pub static KIT: Kit<Party, Option<Teams>> = Kit {
    problem: &PROBLEM,
    plan: Plan {
        size_counts: "people",
        smallest: 2,
        tiny: 10,
        contest: 100,
        largest: 10_000,
        suite: &[
            test(100, "friends", 2),
            test(100, "noise", 5),
            test(100, "odd-ring", 9),
            test(100, "random", 12),
            test(100, "stars", 20),
            test(100, "greedy-trap", 22),
            test(100, "two-camps", 64),
            test(100, "chain", 65),
            test(100, "friends", 99),
            test(100, "odd-ring", 100),
            test(100, "noise", 100),
            test(100, "two-camps", 100),
            test(100, "stars", 100),
            test(100, "greedy-trap", 100),
            test(100, "random", 100),
        ],
        bench_shape: "random",
        bench_sizes: &[12, 18, 24, 100, 300, 1000, 3000],
    },
    shapes: &[
        Shape {
            name: "random",
            about: "a few strangers across a hidden split",
            build: random,
        },
        Shape {
            name: "noise",
            about: "a few strangers anywhere, with or without a solution",
            build: noise,
        },
        Shape {
            name: "friends",
            about: "everyone knows everyone",
            build: |_, people| Party::with_strangers(people, &[]),
        },
        Shape {
            name: "two-camps",
            about: "two camps, strangers to each other",
            build: two_camps,
        },
        Shape { name: "stars", about: "lopsided groups of many sizes", build: stars },
        Shape {
            name: "greedy-trap",
            about: "groups that balance only if the most lopsided go the same way",
            build: greedy_trap,
        },
        Shape { name: "chain", about: "one long path of conflicts", build: chain },
        Shape {
            name: "odd-ring",
            about: "one long ring with no solution",
            build: odd_ring,
        },
    ],
    render,
    simpler,
    check: checker::check,
};

/// A party with these conflicts, under new names. Each conflict is one-way, in either direction.
fn with_conflicts(
    random: &mut Random,
    people: usize,
    conflicts: Vec<(usize, usize)>,
) -> Party {
    let mut names: Vec<usize> = (0..people).collect();
    names.shuffle(random);
    let disguise = |(a, b): (usize, usize)| match random.random() {
        true => (names[a], names[b]),
        false => (names[b], names[a]),
    };
    Party::with_strangers(
        people,
        &conflicts.into_iter().map(disguise).collect::<Vec<_>>(),
    )
}

fn random(random: &mut Random, people: usize) -> Party {
    let split = people.div_ceil(3);
    let pair = |_| (random.random_range(0..split), random.random_range(split..people));
    let conflicts = (0..(2 * people).div_ceil(5)).map(pair).collect();
    with_conflicts(random, people, conflicts)
}

fn noise(random: &mut Random, people: usize) -> Party {
    let count = random.random_range(people / 2..=people);
    let mut person = || random.random_range(0..people);
    Party::with_strangers(
        people,
        &(0..count).map(|_| (person(), person())).collect::<Vec<_>>(),
    )
}

fn two_camps(random: &mut Random, people: usize) -> Party {
    let split = random.random_range(1..people);
    let conflicts =
        (0..split).flat_map(|a| (split..people).map(move |b| (a, b))).collect();
    with_conflicts(random, people, conflicts)
}

/// Consecutive stars of the given sizes, until the people run out.
fn star_conflicts(
    people: usize,
    sizes: impl Iterator<Item = usize>,
) -> Vec<(usize, usize)> {
    let mut conflicts = Vec::new();
    let mut centre = 0;
    for size in sizes.take(people) {
        conflicts
            .extend((centre + 1..people.min(centre + size)).map(|leaf| (centre, leaf)));
        centre += size;
    }
    conflicts
}

fn stars(random: &mut Random, people: usize) -> Party {
    let sizes = std::iter::repeat_with(|| random.random_range(1..=3 + people / 4));
    let conflicts = star_conflicts(people, sizes);
    with_conflicts(random, people, conflicts)
}

/// Stars whose sides differ by 3, 3, 2, 2 and 2 units, and then pairs.
fn greedy_trap(random: &mut Random, people: usize) -> Party {
    let unit = people.saturating_sub(10) / 12;
    let sizes = [3, 3, 2, 2, 2].map(|units| units * unit + 2).into_iter();
    with_conflicts(
        random,
        people,
        star_conflicts(people, sizes.chain(std::iter::repeat(2))),
    )
}

fn chain(random: &mut Random, people: usize) -> Party {
    with_conflicts(random, people, (1..people).map(|b| (b - 1, b)).collect())
}

fn odd_ring(random: &mut Random, people: usize) -> Party {
    let length = (people - 1) | 1;
    with_conflicts(random, people, (0..length).map(|a| (a, (a + 1) % length)).collect())
}

fn render(party: &Party) -> String {
    let people = party.people();
    let list = |a: usize| {
        let known = (0..people).filter(|&b| b != a && party.knows[a].contains(b));
        line(known.map(|b| b + 1).chain([0]))
    };
    line([people]) + &(0..people).map(list).collect::<String>()
}

/// The party of `guests` alone.
fn among(party: &Party, guests: &[usize]) -> Party {
    let pairs = (0..guests.len()).flat_map(|a| (0..guests.len()).map(move |b| (a, b)));
    let strangers = pairs.filter(|&(a, b)| !party.knows[guests[a]].contains(guests[b]));
    Party::with_strangers(guests.len(), &strangers.collect::<Vec<_>>())
}

/// Fewer people, or one stranger fewer.
fn simpler(party: &Party) -> Candidates<'_, Party> {
    let everyone: Vec<usize> = (0..party.people()).collect();
    let guest_lists: Vec<Vec<usize>> = shorter(&everyone).collect();
    let fewer = guest_lists.into_iter().map(|guests| among(party, &guests));
    let pairs =
        (0..party.people()).flat_map(|a| (0..party.people()).map(move |b| (a, b)));
    let introduced = pairs.filter(|&(a, b)| !party.knows[a].contains(b)).map(|(a, b)| {
        let mut party = party.clone();
        party.knows[a].insert(b);
        party
    });
    Box::new(fewer.chain(introduced))
}
