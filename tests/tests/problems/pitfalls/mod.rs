//! A pitfall makes the mistake that it names, and no other.
//!
//! The standard tests show that each one is wrong somewhere, which a function that always
//! returned 0 would be too. These show that it is right where its mistake does no harm, or
//! wrong by just what the mistake accounts for.

mod block;
mod circle;
mod flower;
mod matches;
mod mondriaan;
mod puzzle;
mod square_destroyer;
mod team_them_up;
mod truck;
