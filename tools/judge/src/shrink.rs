//! Makes a failing input small, one simplification at a time.

use std::iter::successors;

/// Simpler variants of an input, made only when they are asked for.
pub type Candidates<'a, Input> = Box<dyn Iterator<Item = Input> + 'a>;

/// Moves to a simpler input that still fails, until there is none or `fails` answers `None`.
pub(crate) fn descend<Input>(
    mut simplest: Input,
    simpler: fn(&Input) -> Candidates<'_, Input>,
    mut fails: impl FnMut(&Input) -> Option<bool>,
) -> Input {
    // Candidates that have just passed would mostly pass again, so they wait for the next round.
    let mut resume_at = 0;
    loop {
        let mut candidates = simpler(&simplest).enumerate().skip(resume_at);
        let found = candidates.find_map(|(index, candidate)| match fails(&candidate) {
            Some(false) => None,
            Some(true) => Some(Some((index, candidate))),
            None => Some(None),
        });
        drop(candidates);
        match found {
            Some(Some((index, candidate))) => (resume_at, simplest) = (index, candidate),
            None if resume_at > 0 => resume_at = 0,
            _ => return simplest,
        }
    }
}

/// Numbers below `value`, boldest first.
///
/// ```
/// let tried: Vec<u64> = judge::shrink::smaller(100).collect();
/// assert_eq!(tried, [0, 1, 2, 3, 50, 75, 88, 94, 97, 99]);
/// ```
pub fn smaller(value: u64) -> impl Iterator<Item = u64> + Clone {
    let tiny = 0..value.min(4);
    tiny.chain(halvings(value / 2).map(move |cut| value - cut).filter(|&near| near >= 4))
}

/// `items` with one stretch cut out: a half, then a quarter, and at last a single item.
///
/// ```
/// let tried: Vec<Vec<u8>> = judge::shrink::shorter(&[1, 2, 3]).collect();
/// assert_eq!(tried, [vec![3], vec![1, 2], vec![2, 3], vec![1, 3], vec![1, 2]]);
/// ```
pub fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    halvings(items.len().div_ceil(2) as u64).flat_map(move |length| {
        (0..items.len()).step_by(length as usize).map(move |start| {
            let end = items.len().min(start + length as usize);
            [&items[..start], &items[end..]].concat()
        })
    })
}

/// `items` with one of them replaced by one of its `simpler` variants.
pub fn one_simpler<'a, T: Clone, Variants: Iterator<Item = T> + 'a>(
    items: &'a [T],
    simpler: impl Fn(&'a T) -> Variants + 'a,
) -> impl Iterator<Item = Vec<T>> + 'a {
    items.iter().enumerate().flat_map(move |(index, item)| {
        simpler(item).map(move |variant| {
            let mut changed = items.to_vec();
            changed[index] = variant;
            changed
        })
    })
}

/// A row of numbers made shorter, or with one of its numbers made smaller.
pub fn simpler_row(row: &[u32]) -> impl Iterator<Item = Vec<u32>> + '_ {
    let lower = |&value: &u32| smaller(value.into()).map(|value| value as u32);
    shorter(row).chain(one_simpler(row, lower))
}

fn halvings(start: u64) -> impl Iterator<Item = u64> + Clone {
    successors(Some(start), |value| Some(value / 2)).take_while(|&value| value > 0)
}
