//! Seeded random numbers that are the same on every platform.

pub use rand::seq::{IndexedRandom, SliceRandom};
pub use rand::RngExt;
use rand::SeedableRng;

/// ChaCha promises the same stream for a seed everywhere, which `StdRng` does not.
pub type Random = rand_chacha::ChaCha8Rng;

/// The generator that `seed` names.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
