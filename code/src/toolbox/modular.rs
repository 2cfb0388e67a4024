//! Arithmetic on remainders that cannot overflow.

/// `(a + b) mod n`. Panics if `n` is 0.
///
/// ```
/// assert_eq!(code::toolbox::modular::add_mod(u64::MAX, u64::MAX, 10), 0);
/// ```
// ANCHOR: add
pub fn add_mod(a: u64, b: u64, n: u64) -> u64 {
    ((u128::from(a) + u128::from(b)) % u128::from(n)) as u64
}
// ANCHOR_END: add

/// `(a * b) mod n`. Panics if `n` is 0.
///
/// ```
/// assert_eq!(code::toolbox::modular::mul_mod(u64::MAX, u64::MAX, 100), 25);
/// ```
// ANCHOR: multiply
pub fn mul_mod(a: u64, b: u64, n: u64) -> u64 {
    // The product needs up to 128 bits. Its remainder fits in 64.
    (u128::from(a) * u128::from(b) % u128::from(n)) as u64
}
// ANCHOR_END: multiply
