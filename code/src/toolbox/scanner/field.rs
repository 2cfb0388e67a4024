//! What the next number of an input means, and which values make sense there.

use std::fmt;

/// The largest value that the scanner hands over as a `u32`. What lies above it is free to
/// stand for "infinity" or "none".
pub const LARGEST: u32 = 4_000_000_000;

/// What a number means, and which values make sense for it. Error messages quote both.
///
/// ```
/// use code::toolbox::scanner::Field;
///
/// assert_eq!(Field::between("a city", 1, 4).to_string(), "a city (1 to 4)");
/// assert_eq!(Field::at_least("a width", 1).to_string(), "a width (1 or more)");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    min: u64,
    max: u64,
}

impl Field {
    /// Any number from 0 up.
    pub const fn any(name: &'static str) -> Self {
        Self::at_least(name, 0)
    }

    /// Any number from `min` up.
    pub const fn at_least(name: &'static str, min: u64) -> Self {
        Self::between(name, min, u64::MAX)
    }

    /// Any number from `min` to `max`, both included.
    pub const fn between(name: &'static str, min: u64, max: u64) -> Self {
        Field { name, min, max }
    }

    #[inline]
    pub(super) fn allows(self, value: u64) -> bool {
        (self.min <= value) & (value <= self.max)
    }

    /// Whether `value`, straight from a batch, is a number that belongs here.
    #[inline]
    pub fn admits(self, value: u32) -> bool {
        // Within 32 bits and with one comparison, many values can be tested at once.
        let (min, max) = (self.min, self.max.min(LARGEST.into()));
        (min <= max) & (value.wrapping_sub(min as u32) <= max.wrapping_sub(min) as u32)
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.max {
            u64::MAX => write!(f, "{} ({} or more)", self.name, self.min),
            max => write!(f, "{} ({} to {max})", self.name, self.min),
        }
    }
}
