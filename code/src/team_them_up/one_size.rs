//! Tracks the size of the first team only, since the second has everyone else.

use crate::team_them_up::groups::{sizes, sound_groups, Group};
use crate::team_them_up::{recover::best_teams, Party, Teams};

/// Entry `[i][x]` says whether the first `i` groups can give the first team `x` people.
///
/// ```
/// let table = code::team_them_up::one_size::reachable(&[vec![(0, 0), (1, 1)]], 2);
/// assert_eq!(table, [[true, false, false], [false, true, false]]);
/// ```
// ANCHOR: solve
pub fn reachable(groups: &[Group], n: usize) -> Vec<Vec<bool>> {
    let mut table = vec![vec![false; n + 1]; groups.len() + 1];
    table[0][0] = true;
    for (i, group) in groups.iter().enumerate() {
        for side in sizes(group) {
            for x in side..=n {
                table[i + 1][x] |= table[i][x - side];
            }
        }
    }
    table
}

// ANCHOR_END: solve
/// The most even teams, if there are any. O(n²) time and memory.
///
/// ```
/// use code::team_them_up::{one_size, Party};
///
/// let teams = one_size::solve(&Party::with_strangers(5, &[(0, 1), (0, 2)])).unwrap();
/// assert_eq!(teams.map(|team| team.len()), [2, 3]);
/// ```
// ANCHOR: solve
pub fn solve(party: &Party) -> Option<Teams> {
    let groups = sound_groups(party)?;
    let table = reachable(&groups, party.people());
    best_teams(&groups, |i, x| table[i][x])
}
// ANCHOR_END: solve
