//! Builds and checks the book.
