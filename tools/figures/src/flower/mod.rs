//! The pictures and values of the chapter on `flower`.

mod bed;
mod choices;
mod slopes;

use code::flower::turning_points::solve;
use code::problem::grouped;
use judge::flower::KIT;

use crate::gallery::Gallery;
pub use slopes::WATCH;

pub static GALLERY: Gallery = Gallery {
    chapter: "flower",
    pictures: &[
        ("sample", choices::sample),
        ("masks", choices::masks),
        ("table", choices::table),
        ("ends", choices::ends),
        ("slopes", slopes::slopes),
        ("witnesses", slopes::witnesses),
        ("counters", slopes::counters),
    ],
    values: &[("random-row", || {
        let row = KIT.build("random", KIT.plan.contest, 1).expect("the shape exists");
        grouped(solve(&row))
    })],
};
