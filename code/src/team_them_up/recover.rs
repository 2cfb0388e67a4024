//! Turns a table of reachable sizes back into teams.

use crate::team_them_up::groups::{sizes, Group};
use crate::team_them_up::Teams;

/// The most even teams. `reachable(i, x)` says whether the first `i` groups can give exactly `x`
/// people to the first team. There are no teams only if there is just one person.
///
/// ```
/// use code::team_them_up::recover::best_teams;
///
/// let groups = [vec![(0, 0), (1, 1), (2, 1)]];
/// let reachable = |i, x| [(0, 0), (1, 1), (1, 2)].contains(&(i, x));
/// assert_eq!(best_teams(&groups, reachable), Some([vec![0], vec![1, 2]]));
/// ```
// ANCHOR: recover
pub fn best_teams(
    groups: &[Group],
    reachable: impl Fn(usize, usize) -> bool,
) -> Option<Teams> {
    let people: usize = groups.iter().map(Vec::len).sum();
    let mut size = (1..=people / 2).rev().find(|&x| reachable(groups.len(), x))?;
    let mut teams = Teams::default();
    for (i, group) in groups.iter().enumerate().rev() {
        let sides = sizes(group);
        let side_0_works = sides[0] <= size && reachable(i, size - sides[0]);
        let chosen = if side_0_works { 0 } else { 1 };
        size -= sides[chosen];
        for &(person, side) in group {
            teams[side ^ chosen].push(person);
        }
    }
    teams.iter_mut().for_each(|team| team.sort_unstable());
    Some(teams)
}
// ANCHOR_END: recover
