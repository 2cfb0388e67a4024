//! What the problems share.

pub mod bits;
pub mod modular;
pub mod printer;
pub mod radix_sort;
pub mod scanner;
pub mod union_find;
