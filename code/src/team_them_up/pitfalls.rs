//! Wrong solutions, each with one tempting mistake.

use crate::problem::Pitfall;
use crate::team_them_up::groups::{colour, sizes, sound_groups};
use crate::team_them_up::{one_size, recover::best_teams, Party, Teams, FULL_CAPACITY};

/// The pitfalls, with the inputs that expose them.
pub const PITFALLS: &[Pitfall<Party, Option<Teams>>] = &[
    Pitfall {
        name: "one-way",
        mistake: "It takes knowing someone to mean being known by them.",
        exposed_by: "3\n2 0\n3 0\n1 0\n",
        capacity: FULL_CAPACITY,
        solve: by_introductions,
    },
    Pitfall {
        name: "unchecked-colours",
        mistake: "It colours the conflict graph and never looks for a clash.",
        exposed_by: "3\n0\n0\n0\n",
        capacity: FULL_CAPACITY,
        solve: in_three_lines,
    },
    Pitfall {
        name: "greedy",
        mistake: "It gives the larger side of each group to the team that is behind.",
        exposed_by:
            "6\n2 3 4 5 6 0\n1 3 4 5 6 0\n1 2 0\n1 2 5 6 0\n1 2 4 6 0\n1 2 4 5 0\n",
        capacity: FULL_CAPACITY,
        solve: by_keeping_level,
    },
];

/// Pitfall `one-way`.
// ANCHOR: one-way
pub fn by_introductions(party: &Party) -> Option<Teams> {
    let mut graph = party.clone();
    for a in 0..party.people() {
        for b in (0..party.people()).filter(|&b| party.knows[a].contains(b)) {
            graph.knows[b].insert(a);
        }
    }
    one_size::solve(&graph)
}
// ANCHOR_END: one-way

/// Pitfall `unchecked-colours`.
// ANCHOR: unchecked-colours
pub fn in_three_lines(party: &Party) -> Option<Teams> {
    let groups = colour(party);
    let table = one_size::reachable(&groups, party.people());
    best_teams(&groups, |i, x| table[i][x])
}
// ANCHOR_END: unchecked-colours

/// Pitfall `greedy`.
// ANCHOR: greedy
pub fn by_keeping_level(party: &Party) -> Option<Teams> {
    let mut teams = Teams::default();
    for group in sound_groups(party)? {
        let [a, b] = sizes(&group);
        let larger_side = usize::from(b > a);
        for (person, side) in group {
            teams[side ^ larger_side].push(person);
        }
        teams.sort_by_key(Vec::len);
    }
    Some(teams)
}
// ANCHOR_END: greedy
