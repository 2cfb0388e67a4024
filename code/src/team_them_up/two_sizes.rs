//! Tracks the sizes of both teams, group by group.

use crate::team_them_up::groups::{sizes, sound_groups, Group};
use crate::team_them_up::{recover::best_teams, Party, Teams};

/// Entry `[i][x][y]` says whether the first `i` groups can make teams of `x` and `y` people.
///
/// ```
/// let table = code::team_them_up::two_sizes::reachable(&[vec![(0, 0)]], 1);
/// assert_eq!(table[1], [[false, true], [true, false]]);
/// ```
// ANCHOR: table
pub fn reachable(groups: &[Group], n: usize) -> Vec<Vec<Vec<bool>>> {
    let mut table = vec![vec![vec![false; n + 1]; n + 1]; groups.len() + 1];
    table[0][0][0] = true;
    for (i, [a, b]) in groups.iter().map(|group| sizes(group)).enumerate() {
        for (x, y) in (0..=n).flat_map(|x| (0..=n).map(move |y| (x, y))) {
            if table[i][x][y] {
                table[i + 1][x + a][y + b] = true;
                table[i + 1][x + b][y + a] = true;
            }
        }
    }
    table
}
// ANCHOR_END: table

/// The most even teams, if there are any. O(n³) time and memory.
///
/// ```
/// use code::team_them_up::{two_sizes, Party};
///
/// let teams = two_sizes::solve(&Party::with_strangers(5, &[(0, 1), (0, 2)])).unwrap();
/// assert_eq!(teams.map(|team| team.len()), [2, 3]);
/// ```
pub fn solve(party: &Party) -> Option<Teams> {
    let groups = sound_groups(party)?;
    let table = reachable(&groups, party.people());
    best_teams(&groups, |i, x| table[i][x].contains(&true))
}
