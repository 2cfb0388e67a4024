use book_tests::seeded;
use code::circle::pitfalls::{by_shrinking_the_exponent, in_small_words};
use code::circle::{fast_power, Game};
use proptest::prelude::*;
use proptest::sample::select;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn narrow_product_is_right_while_remainders_fit_16_bits(n in 1..=65_536u64, m: u64, k: u64, x: u64) {
        let game = Game::new(n, m % n, k, x % n);
        prop_assert_eq!(in_small_words(&game), fast_power::solve(&game));
    }

    #[test]
    fn fermat_is_right_for_primes_other_than_2_and_5(n in select(&[3, 7, 47, 99_991][..]), m: u64, k: u64, x: u64) {
        let game = Game::new(n, m, k, x);
        prop_assert_eq!(by_shrinking_the_exponent(&game), fast_power::solve(&game));
    }
}
