//! Each problem against a brute force taken from its statement, and each lemma as a property.

mod circle;
mod truck;
mod rotation_game;
mod matches;
mod block;
mod flower;
mod puzzle;
mod square_destroyer;
mod mondriaan;
