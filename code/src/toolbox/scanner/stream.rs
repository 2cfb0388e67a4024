//! Numbers as an iterator, for approaches that never store their input.

use super::{Error, Field, Result, Scanner};

/// The numbers that [`Scanner::stream`] hands over. It ends early if the input turns out bad.
pub struct Stream<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    field: Field,
    left: usize,
    error: &'s mut Option<Error>,
}

impl<'a> Scanner<'a> {
    /// Lets `consume` iterate over the next `count` numbers, in constant memory. Its result is
    /// returned only if all the numbers it saw were good.
    ///
    /// ```
    /// use code::toolbox::scanner::{scan, Field};
    ///
    /// let tallest = scan("3 9 4", |s| s.stream(Field::any("a height"), 3, |all| all.max()));
    /// assert_eq!(tallest.unwrap(), Some(9));
    /// ```
    pub fn stream<T>(
        &mut self,
        field: Field,
        count: usize,
        consume: impl FnOnce(Stream<'_, 'a>) -> T,
    ) -> Result<T> {
        let mut error = None;
        let result =
            consume(Stream { scanner: self, field, left: count, error: &mut error });
        error.map_or(Ok(result), Err)
    }
}

impl Iterator for Stream<'_, '_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.left = self.left.checked_sub(1)?;
        match self.scanner.number(self.field) {
            Ok(value) => Some(value),
            Err(error) => {
                (self.left, *self.error) = (0, Some(error));
                None
            }
        }
    }

    /// `sum`, `count` and `for_each` all come here, and so run as tight loops over slices.
    #[inline]
    fn fold<T, F: FnMut(T, u32) -> T>(mut self, mut state: T, mut step: F) -> T {
        while self.left > 0 {
            match self.scanner.batch(self.field, self.left) {
                Ok(batch) => {
                    self.left -= batch.len();
                    state = batch.iter().copied().fold(state, &mut step);
                }
                Err(error) => (self.left, *self.error) = (0, Some(error)),
            }
        }
        state
    }
}
