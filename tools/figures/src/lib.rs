//! The book's pictures and quoted values, made from real runs of `code`.
//!
//! Nothing here touches a file or a clock, so the labs in the page draw with the same code.

pub mod draw;
pub mod gallery;
pub mod text;
pub mod watch;

mod bits;
mod overflow;
mod range_sums;
mod scanner;
mod stress;
mod circle;
mod block;
mod flower;
mod matches;
mod puzzle;
pub mod rotation_game;
mod truck;
mod union_find;
pub mod square_destroyer;
mod mondriaan;

use gallery::Gallery;
use watch::Watch;

/// The pictures and values of every chapter.
#[rustfmt::skip]
pub static GALLERIES: &[&Gallery] = &[
    &bits::GALLERY,
    &overflow::GALLERY,
    &range_sums::GALLERY,
    &scanner::READING,
    &scanner::SCANNER,
    &stress::GALLERY,
    &circle::GALLERY,
    &block::GALLERY,
    &flower::GALLERY,
    &matches::GALLERY,
    &puzzle::GALLERY,
    &rotation_game::GALLERY,
    &truck::GALLERY,
    &union_find::GALLERY,
    &square_destroyer::GALLERY,
    &mondriaan::GALLERY,
];

/// The step-by-step view of every problem.
#[rustfmt::skip]
pub static WATCHES: &[&Watch] = &[
    &circle::WATCH,
    &block::WATCH,
    &flower::WATCH,
    &matches::WATCH,
    &puzzle::WATCH,
    &rotation_game::WATCH,
    &truck::WATCH,
    &square_destroyer::WATCH,
    &mondriaan::WATCH,
];
