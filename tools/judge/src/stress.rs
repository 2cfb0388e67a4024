//! The order in which a stress test tries inputs.

use std::iter::successors;

use crate::kit::AnyKit;

/// The arguments that make one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: &'static str,
    pub size: usize,
    pub seed: u64,
}

impl Recipe {
    pub fn input(&self, kit: &dyn AnyKit) -> String {
        let input = kit.generate(self.shape, self.size, self.seed);
        input.expect("a recipe names only shapes and sizes that exist")
    }
}

/// Valid inputs without end. Each round goes through every shape from the smallest size to the
/// contest's, and dwells on the tiny sizes, where a failure is cheap to find and easy to read.
pub fn recipes(kit: &dyn AnyKit, first_seed: u64) -> impl Iterator<Item = Recipe> + '_ {
    const TRIES_WHILE_TINY: usize = 6;
    let plan = kit.plan();
    let grow = |&size: &usize| {
        let next =
            if size < plan.tiny { size + 1 } else { size.saturating_mul(3).max(1) };
        (size < plan.contest).then_some(next.min(plan.contest))
    };
    let mut round = Vec::new();
    for size in successors(Some(plan.smallest), grow) {
        for _ in 0..if size <= plan.tiny { TRIES_WHILE_TINY } else { 1 } {
            round.extend(kit.shapes().iter().map(|&(shape, _)| (shape, size)));
        }
    }
    let seeds = successors(Some(first_seed), |seed| Some(seed.wrapping_add(1)));
    round.into_iter().cycle().zip(seeds).map(|((shape, size), seed)| Recipe {
        shape,
        size,
        seed,
    })
}
