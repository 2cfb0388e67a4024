//! Facts about the whole game, read off the complete table.

use crate::rotation_game::pattern::Pattern;
use crate::rotation_game::rank::all_patterns;
use crate::rotation_game::table::Table;
use crate::rotation_game::Board;

/// The patterns of `table` at distance 0, at distance 1, and so on.
///
/// ```
/// use code::rotation_game::{census::layers, table::Table};
///
/// assert!(layers(&Table::of_radius(2)).iter().map(Vec::len).eq([1, 8, 44]));
/// ```
pub fn layers(table: &Table) -> Vec<Vec<Pattern>> {
    let mut layers = vec![Vec::new(); table.radius() + 1];
    for pattern in all_patterns() {
        if let Some(distance) = table.distance(pattern) {
            layers[distance].push(pattern);
        }
    }
    layers.retain(|layer| !layer.is_empty());
    layers
}

/// Every board that needs `moves` or more. It tries all pairs of patterns that are so far
/// from the goal, which is quick for 13 or 14 and slow for less.
///
/// ```
/// assert!(code::rotation_game::census::boards_needing(14).is_empty());
/// ```
// ANCHOR: needing
pub fn boards_needing(moves: usize) -> Vec<Board> {
    let table = Table::complete();
    let far: Vec<Pattern> = layers(&table).into_iter().skip(moves).flatten().collect();
    let mut boards = Vec::new();
    for &ones in &far {
        for &twos in far.iter().filter(|&&twos| ones & twos == 0) {
            let threes = 0xff_ffff ^ ones ^ twos;
            if table.distance(threes) >= Some(moves) {
                boards.push(Board::from_patterns(ones, twos));
            }
        }
    }
    boards
}
// ANCHOR_END: needing
