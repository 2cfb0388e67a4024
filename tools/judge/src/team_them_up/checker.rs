//! Accepts any two valid teams that are as even as the expected ones.

use code::team_them_up::Party;

use crate::check::{quoted, Verdict};

pub fn check(party: &Party, output: &str, answer: &str) -> Verdict {
    let best = match smaller_team(party, answer) {
        Ok(best) => best,
        Err(fault) => {
            return Verdict::JudgeFault(format!("the answer is bad: {fault:?}"))
        }
    };
    match (smaller_team(party, output), best) {
        (Err(verdict), _) => verdict,
        (Ok(found), _) if found == best => Verdict::Accepted,
        (Ok(None), Some(_)) => Verdict::Wrong("there is a solution".to_owned()),
        (Ok(Some(found)), Some(best)) if found < best => {
            Verdict::Wrong(format!("the smaller team has {found}, but could have {best}"))
        }
        _ => Verdict::JudgeFault("the output is better than the answer".to_owned()),
    }
}

/// The size of the smaller team, or `None` for "No solution", if `output` keeps the rules.
fn smaller_team(party: &Party, output: &str) -> Result<Option<usize>, Verdict> {
    if output.split_whitespace().eq(["No", "solution"]) {
        return Ok(None);
    }
    let mut words = output.split_whitespace();
    let teams = [read_team(party, &mut words)?, read_team(party, &mut words)?];
    if let Some(word) = words.next() {
        return Err(Verdict::Malformed(format!(
            "expected no more, found {}",
            quoted(word)
        )));
    }
    let mut places = vec![0; party.people()];
    teams.iter().flatten().for_each(|&person| places[person] += 1);
    if let Some(person) = places.iter().position(|&count| count != 1) {
        let count = places[person];
        return Err(Verdict::Wrong(format!(
            "person {} is listed {count} times",
            person + 1
        )));
    }
    for (team, &a) in teams.iter().flat_map(|team| team.iter().map(move |a| (team, a))) {
        if let Some(b) = team.iter().find(|&&b| !party.knows[a].contains(b)) {
            return Err(Verdict::Wrong(format!(
                "{} does not know teammate {}",
                a + 1,
                b + 1
            )));
        }
    }
    Ok(Some(teams[0].len().min(teams[1].len())))
}

fn read_team<'a>(
    party: &Party,
    words: &mut impl Iterator<Item = &'a str>,
) -> Result<Vec<usize>, Verdict> {
    let people = party.people();
    let mut number = |what: &str| {
        let word = words.next();
        let found = || word.map_or("the end of the output".to_owned(), quoted);
        let fault = || format!("expected {what} (1 to {people}), found {}", found());
        match word.and_then(|word| word.parse::<i64>().ok()) {
            Some(value) if (1..=people as i64).contains(&value) => Ok(value as usize),
            Some(_) => Err(Verdict::Wrong(fault())),
            None => Err(Verdict::Malformed(fault())),
        }
    };
    (0..number("a team's size")?).map(|_| Ok(number("a person")? - 1)).collect()
}
