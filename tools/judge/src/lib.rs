//! Generators, validators, checkers and shrinking.
