//! Kasteleyn's product of cosines, evaluated exactly with nothing but shifts and additions.
//!
//! With m = w + 1, each cosine term is 2 + z^k + z^(m-k) for an m-th root of unity z. The product
//! comes out the same if z is a large power of two and we work modulo Φ_m(z).

use num_bigint::BigUint;

use crate::mondriaan::{batch::count_each, cyclotomic, Batch, Board, Counts};

/// The number of tilings of `board`.
///
/// ```
/// use code::mondriaan::{kasteleyn::count, Board};
///
/// assert_eq!(count(Board::new(14, 14)).to_string(), "112202208776036178000000");
/// assert_eq!(count(Board::new(3, 3)).to_string(), "0");
/// ```
// ANCHOR: count
pub fn count(board: Board) -> BigUint {
    let (h, w) = match (board.height % 2, board.width % 2) {
        (0, _) => (board.height, board.width),
        (_, 0) => (board.width, board.height),
        _ => return BigUint::ZERO,
    };
    let m = u64::from(w) + 1;
    let shift = board.area() / 2 / cyclotomic::degree(m) + 2;
    let all_ones = (BigUint::from(1_u8) << (shift * m)) - 1_u8;

    let mut product = BigUint::from(1_u8);
    for k in 1..=u64::from(w / 2) {
        // Multiplies the product by P(b), where b = 2 + z^k + z^(m-k).
        let mut sum = BigUint::ZERO;
        for _ in 0..h / 2 {
            sum += &product;
            product += &sum << 1;
            product += &sum << (shift * k);
            product += &sum << (shift * (m - k));
            wrap(&mut product, &all_ones);
        }
    }
    product % cyclotomic::value(m, shift)
}
// ANCHOR_END: count

/// Shortens `value` without changing it modulo `all_ones`, which is one less than a power of two.
// ANCHOR: wrap
fn wrap(value: &mut BigUint, all_ones: &BigUint) {
    while value.bits() > all_ones.bits() {
        let high = &*value >> all_ones.bits();
        *value &= all_ones;
        *value += high;
    }
}
// ANCHOR_END: wrap

/// The number of tilings of each board.
///
/// ```
/// use code::mondriaan::{kasteleyn, Batch, Board};
///
/// assert_eq!(kasteleyn::solve(&Batch { boards: vec![Board::new(2, 11)] }), ["144"]);
/// ```
pub fn solve(batch: &Batch) -> Counts {
    count_each(batch, count)
}
