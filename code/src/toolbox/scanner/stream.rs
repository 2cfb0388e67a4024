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

impl Stream<'_, '_> {
    #[inline]
    fn next_batch(&mut self, at_most: usize) -> Option<&[u32]> {
        if self.left == 0 || self.error.is_some() {
            return None;
        }
        let batch = self.scanner.batch(self.field, at_most.min(self.left));
        let batch = batch.map_err(|error| *self.error = Some(error)).ok()?;
        self.left -= batch.len();
        Some(batch)
    }
}

impl Iterator for Stream<'_, '_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.next_batch(1).map(|batch| batch[0])
    }

    /// `sum`, `count` and `for_each` all come here, and so run as tight loops over slices.
    #[inline]
    fn fold<T, F: FnMut(T, u32) -> T>(mut self, mut state: T, mut step: F) -> T {
        while let Some(batch) = self.next_batch(usize::MAX) {
            state = batch.iter().copied().fold(state, &mut step);
        }
        state
    }
}
