//! What the problems share.

pub mod bits;
pub mod fenwick;
pub mod modular;
pub mod printer;
pub mod radix_sort;
pub mod row;
pub mod scanner;
pub mod segment_tree;
pub mod union_find;
