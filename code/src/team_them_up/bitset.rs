//! The same two steps as `one_size`, on sets of people and sets of sizes, a word at a time.

use crate::team_them_up::groups::{sizes, Group};
use crate::team_them_up::{recover::best_teams, set::Set, transpose::transposed};
use crate::team_them_up::{Party, Teams};

/// For each person, those who could be their teammates, themself included.
///
/// ```
/// use code::team_them_up::{bitset::friends, Party};
///
/// assert_eq!(friends(&Party::with_strangers(3, &[(0, 2)]))[2].words, [0b110]);
/// ```
pub fn friends(party: &Party) -> Vec<Set> {
    let mut friends = transposed(&party.knows);
    for (known_by, knows) in friends.iter_mut().zip(&party.knows) {
        known_by.words.iter_mut().zip(&knows.words).for_each(|(by, of)| *by &= of);
    }
    friends
}

/// The groups, unless one of them has a clash.
///
/// ```
/// use code::team_them_up::{bitset, groups, Party};
///
/// let party = Party::with_strangers(5, &[(0, 3), (4, 3)]);
/// assert_eq!(bitset::colour(&bitset::friends(&party)), groups::sound_groups(&party));
/// ```
// ANCHOR: colour
pub fn colour(friends: &[Set]) -> Option<Vec<Group>> {
    let n = friends.len();
    let (mut waiting, mut sides) = (Set::full(n), [Set::empty(n), Set::empty(n)]);
    let mut groups = Vec::new();
    for first in 0..n {
        if !waiting.contains(first) {
            continue;
        }
        waiting.remove(first);
        let (mut group, mut next) = (vec![(first, 0)], 0);
        while let Some(&(person, side)) = group.get(next) {
            if sides[side].without(&friends[person]).next().is_some() {
                return None;
            }
            sides[side].insert(person);
            let old_len = group.len();
            group.extend(waiting.without(&friends[person]).map(|new| (new, 1 - side)));
            group[old_len..].iter().for_each(|&(new, _)| waiting.remove(new));
            next += 1;
        }
        groups.push(group);
    }
    Some(groups)
}
// ANCHOR_END: colour

/// Set `i` holds the sizes that the first `i` groups can give the first team.
///
/// ```
/// let sets = code::team_them_up::bitset::reachable(&[vec![(0, 0), (1, 1), (2, 1)]], 3);
/// assert_eq!(sets[1].words, [0b110]);
/// ```
// ANCHOR: sizes
pub fn reachable(groups: &[Group], n: usize) -> Vec<Set> {
    let mut sets = vec![Set::empty(n + 1)];
    sets[0].insert(0);
    for (i, group) in groups.iter().enumerate() {
        let mut next = Set::empty(n + 1);
        for side in sizes(group) {
            next.insert_shifted(&sets[i], side);
        }
        sets.push(next);
    }
    sets
}
// ANCHOR_END: sizes

/// The most even teams, if there are any. O(n²/64) time and memory.
///
/// ```
/// use code::team_them_up::{bitset, Party};
///
/// let teams = bitset::solve(&Party::with_strangers(5, &[(0, 1), (0, 2)])).unwrap();
/// assert_eq!(teams.map(|team| team.len()), [2, 3]);
/// ```
pub fn solve(party: &Party) -> Option<Teams> {
    let groups = colour(&friends(party))?;
    let sets = reachable(&groups, party.people());
    best_teams(&groups, |i, x| sets[i].contains(x))
}
