//! Two-colours the graph of conflicts.

use crate::team_them_up::Party;

/// People who are linked by conflicts, each with a side, 0 or 1, in the order they were reached.
pub type Group = Vec<(usize, usize)>;

/// How many of `group` are on each side.
///
/// ```
/// assert_eq!(code::team_them_up::groups::sizes(&[(4, 0), (1, 1), (2, 1)]), [1, 2]);
/// ```
pub fn sizes(group: &[(usize, usize)]) -> [usize; 2] {
    [0, 1].map(|side| group.iter().filter(|member| member.1 == side).count())
}

/// Everyone in a group, and on the other side from the person through whom they were reached.
///
/// ```
/// use code::team_them_up::{groups::colour, Party};
///
/// let groups = colour(&Party::with_strangers(3, &[(2, 0)]));
/// assert_eq!(groups, [vec![(0, 0), (2, 1)], vec![(1, 0)]]);
/// ```
// ANCHOR: colour
pub fn colour(party: &Party) -> Vec<Group> {
    let mut waiting: Vec<usize> = (0..party.people()).collect();
    let mut groups = Vec::new();
    while !waiting.is_empty() {
        // The group is its own queue: `next` is the member to look round from.
        let mut group = vec![(waiting.remove(0), 0)];
        let mut next = 0;
        while let Some(&(person, side)) = group.get(next) {
            let rivals = waiting.extract_if(.., |other| party.conflict(person, *other));
            group.extend(rivals.map(|rival| (rival, 1 - side)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

// ANCHOR_END: colour
/// Two people who conflict and yet are on the same side of `group`, if there are any.
///
/// ```
/// use code::team_them_up::{groups::clash, Party};
///
/// let party = Party::with_strangers(3, &[(0, 1), (1, 2), (2, 0)]);
/// assert_eq!(clash(&party, &[(0, 0), (1, 1), (2, 1)]), Some((1, 2)));
/// ```
// ANCHOR: colour
pub fn clash(party: &Party, group: &[(usize, usize)]) -> Option<(usize, usize)> {
    group.iter().find_map(|&(a, side)| {
        let mut same_side = group.iter().filter(|member| member.1 == side);
        same_side.find(|&&(b, _)| party.conflict(a, b)).map(|&(b, _)| (a, b))
    })
}
// ANCHOR_END: colour

/// The groups, unless one of them has a clash. O(n²) time.
///
/// ```
/// use code::team_them_up::{groups::sound_groups, Party};
///
/// assert_eq!(sound_groups(&Party::with_strangers(3, &[(0, 1), (1, 2), (2, 0)])), None);
/// ```
pub fn sound_groups(party: &Party) -> Option<Vec<Group>> {
    let groups = colour(party);
    groups.iter().all(|group| clash(party, group).is_none()).then_some(groups)
}
