//! Positions on a canvas.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// A position, or a step from one position to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// Any number that can be a coordinate, so that drawing code needs no casts.
pub trait Length: Copy {
    fn pixels(self) -> f64;
}

macro_rules! lengths {
    ($($number:ty),*) => {$(
        impl Length for $number {
            fn pixels(self) -> f64 {
                self as f64
            }
        }
    )*};
}
lengths!(f64, i32, i64, isize, u32, u64, usize);

pub fn at(x: impl Length, y: impl Length) -> Point {
    Point { x: x.pixels(), y: y.pixels() }
}

impl Point {
    /// Place `index` of `count` on a circle about this point, clockwise from the top.
    pub fn around(self, radius: f64, index: impl Length, count: impl Length) -> Point {
        let angle = TAU * index.pixels() / count.pixels();
        self + at(angle.sin(), -angle.cos()) * radius
    }

    /// The point `distance` from here in the direction of `target`.
    pub fn towards(self, target: Point, distance: f64) -> Point {
        let step = target - self;
        self + step * (distance / step.x.hypot(step.y).max(f64::EPSILON))
    }

    pub fn midway(self, other: Point) -> Point {
        (self + other) * 0.5
    }

    /// The point `distance` to the left of the middle of the way from here to `other`.
    pub fn beside(self, other: Point, distance: f64) -> Point {
        let (middle, step) = (self.midway(other), other - self);
        middle.towards(middle + at(step.y, -step.x), distance)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        at(self.x * factor, self.y * factor)
    }
}
