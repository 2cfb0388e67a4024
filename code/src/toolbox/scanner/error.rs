//! Why an input gets no answer.

use std::{fmt, io};

/// Why an input gets no answer.
#[derive(Debug)]
pub enum Error {
    /// The text is not an input of this problem.
    Bad {
        /// Where the fault is, counting from 1.
        line: u64,
        /// What was expected there, and what was found.
        cause: String,
    },
    /// The input may be sound, but it is more than was promised to be handled.
    TooLarge(String),
    /// The text could not be read at all.
    Unreadable(io::Error),
}

/// A value read from the input, or why it could not be.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Bad input on `line`.
    ///
    /// ```
    /// let error = code::toolbox::scanner::Error::expected(3, "a city", "a letter");
    /// assert_eq!(error.to_string(), "line 3: expected a city, found a letter");
    /// ```
    pub fn expected(
        line: u64,
        expected: impl fmt::Display,
        found: impl fmt::Display,
    ) -> Self {
        let cause = format!("expected {expected}, found {found}");
        Error::Bad { line, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Bad { line, cause } => write!(f, "line {line}: {cause}"),
            Error::TooLarge(cause) => f.write_str(cause),
            Error::Unreadable(cause) => write!(f, "cannot read the input: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
