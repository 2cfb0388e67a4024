//! Tries every set of people as the smaller team.

use crate::team_them_up::{Party, Teams};
use crate::toolbox::bits::members;

/// The most even teams, if there are any. Panics on 64 people or more.
///
/// ```
/// use code::team_them_up::{subsets, Party};
///
/// let teams = subsets::solve(&Party::with_strangers(5, &[(0, 1), (0, 2)])).unwrap();
/// assert_eq!(teams.map(|team| team.len()), [2, 3]);
/// ```
// ANCHOR: solve
pub fn solve(party: &Party) -> Option<Teams> {
    let n = party.people();
    let knows = |person: usize| party.knows[person].words[0];
    let is_team = |set: u64| members(set).all(|person| set & !knows(person) == 0);

    let everyone = (1_u64 << n) - 1;
    let best = (1..everyone)
        .filter(|set| set.count_ones() as usize <= n / 2)
        .filter(|&set| is_team(set) && is_team(everyone ^ set))
        .max_by_key(|set| set.count_ones())?;
    Some([best, everyone ^ best].map(|set| members(set).collect()))
}
// ANCHOR_END: solve
