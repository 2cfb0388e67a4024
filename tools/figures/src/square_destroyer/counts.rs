//! How many nodes each search visits.

use code::problem::grouped;
use code::square_destroyer::ida_star::{deepen, lower_bound, within, Bound};
use code::square_destroyer::suffix_cut::{
    drop_equal, strongest_first, suffix_unions, Search,
};
use code::square_destroyer::take_or_skip::{cover, fewest, Cover};
use code::square_destroyer::{matching, Grid};

use super::{full, sample};
use crate::text::table;

/// Stands for a search too long to run whenever the book is built.
const NOT_RUN: &str = "–";

fn nodes<T>(search: impl FnOnce(&mut u64) -> T) -> String {
    let mut nodes = 0;
    search(&mut nodes);
    grouped(nodes)
}

/// The nodes visited after each change to take or skip.
fn after_each_change(grid: &Grid) -> [String; 6] {
    let uncut = |cover: &Cover| match grid.size {
        ..=3 => nodes(|nodes| fewest(&cover.breaks, cover.whole, nodes)),
        _ => NOT_RUN.to_owned(),
    };
    let cut = |cover: &Cover, reach: &[u64]| grouped(Search::run(cover, reach).nodes);
    let given = cover(grid);
    let mut sorted = given.clone();
    strongest_first(&mut sorted.breaks);
    let (mut tidy, mut unsorted) = (sorted.clone(), given.clone());
    drop_equal(&mut tidy.breaks);
    drop_equal(&mut unsorted.breaks);
    // If any stick might break anything, the suffix cut only marks the end of the list.
    let anything = [vec![!0; tidy.breaks.len()], vec![0]].concat();
    [
        uncut(&given),
        uncut(&sorted),
        uncut(&tidy),
        cut(&tidy, &anything),
        cut(&tidy, &suffix_unions(&tidy.breaks)),
        cut(&unsorted, &suffix_unions(&unsorted.breaks)),
    ]
}

pub fn cuts() -> String {
    let changes = [
        "Take or skip",
        "Strongest first",
        "Drop equal sticks",
        "Optimality cut",
        "Feasibility cut",
        "All but the sorting",
    ];
    let columns = [sample(), full(3), full(4)].map(|grid| after_each_change(&grid));
    let rows = changes.iter().enumerate().map(|(row, change)| {
        let counts = columns.iter().map(|column| column[row].clone());
        [change.to_string()].into_iter().chain(counts).collect()
    });
    table(&["Nodes after", "Sample 2:", "Full 3 × 3:", "Full 4 × 4:"], rows)
}

/// How many times smaller the finished search makes the tree of the full 3 × 3 grid.
pub fn gain_of_cuts() -> String {
    let (mut cover, mut uncut) = (cover(&full(3)), 0);
    fewest(&cover.breaks, cover.whole, &mut uncut);
    drop_equal(&mut cover.breaks);
    grouped(uncut / Search::run(&cover, &suffix_unions(&cover.breaks)).nodes)
}

pub fn rounds() -> String {
    let whole = full(4).whole_squares();
    let rows = (0..=matching::solve(&full(4))).map(|budget| {
        let mut nodes = 0;
        let enough = if within(&whole, budget, |_| 0, &mut nodes) { "yes" } else { "no" };
        vec![budget.to_string(), enough.to_owned(), grouped(nodes)]
    });
    table(&["Budget:", "Enough?", "Nodes:"], rows)
}

pub fn by_matching(grid: &Grid) -> String {
    nodes(|nodes| matching::best_sticks(grid, nodes))
}

pub fn bounds() -> String {
    let rows = (3..=7).map(|size| {
        let grid = full(size);
        let with = |bound: Bound, largest| match size <= largest {
            true => nodes(|nodes| deepen(&grid.whole_squares(), bound, nodes)),
            false => NOT_RUN.to_owned(),
        };
        vec![
            size.to_string(),
            matching::solve(&grid).to_string(),
            with(|_| 0, 4),
            with(lower_bound, 6),
            by_matching(&grid),
        ]
    });
    table(&["$n$:", "Answer:", "No bound:", "IDA*:", "Matching:"], rows)
}
