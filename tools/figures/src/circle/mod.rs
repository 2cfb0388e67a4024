//! The pictures and values of the chapter on `circle`.

mod orbit;
mod ring;
mod squaring;

use code::circle::cycle::orbit;
use code::problem::grouped;

use crate::gallery::Gallery;
pub use squaring::WATCH;

/// The largest prime that the statement allows as n.
const LARGE_PRIME: u64 = 999_983;

pub static GALLERY: Gallery = Gallery {
    chapter: "circle",
    pictures: &[
        ("ring", ring::sample),
        ("product", ring::product),
        ("orbit", orbit::tail_and_cycle),
        ("periods", orbit::periods),
        ("squaring", squaring::whole_run),
    ],
    values: &[
        ("remainders", orbit::remainders),
        ("long-period", || grouped(orbit::period(&orbit(LARGE_PRIME)) as u64)),
        ("most-steps", || {
            (squaring::states(LARGE_PRIME, 999_999_999).len() - 1).to_string()
        }),
    ],
};
