//! Remembers the lines of many numbers, for a fault that shows only after all are read.

use super::{Field, Result, Scanner};

/// The line of each number in a list.
pub struct Lines {
    /// The index of the first number on a line, and that line. Both rise.
    starts: Vec<(usize, u64)>,
}

impl Lines {
    /// The line of the number at `index`.
    pub fn of(&self, index: usize) -> u64 {
        let begun = self.starts.partition_point(|&(first, _)| first <= index);
        self.starts[begun - 1].1
    }
}

impl Scanner<'_> {
    /// [`numbers`](Self::numbers), and their lines. A block with no line end costs nothing more.
    ///
    /// ```
    /// use code::toolbox::scanner::{scan, Field};
    ///
    /// let read = scan("7 8\n\n9", |s| s.numbers_and_lines(Field::any("a height"), 3));
    /// let (_, lines) = read.unwrap();
    /// assert_eq!([0, 1, 2].map(|index| lines.of(index)), [1, 1, 3]);
    /// ```
    pub fn numbers_and_lines(
        &mut self,
        field: Field,
        count: usize,
    ) -> Result<(Vec<u32>, Lines)> {
        let (mut numbers, mut starts) = (Vec::new(), Vec::new());
        while numbers.len() < count {
            let start = numbers.len();
            numbers.extend_from_slice(self.batch(field, count - start)?);
            self.batches.lines_of_last_taken(numbers.len() - start, |offset, line| {
                starts.push((start + offset, line));
            });
        }
        Ok((numbers, Lines { starts }))
    }
}
