//! Keeps the scanner's place: the current batch, how much of it is taken, and its line.

use std::cell::OnceCell;
use std::fmt::Display;
use std::io::Read;

use super::blocks::Blocks;
use super::decode::{decode, ODD};
use super::words::{words, Word, CTRL_Z};
use super::{Error, Field, Result};

/// An input with this much white space in a row is taken to be endless.
const LONGEST_GAP_MIB: usize = 64;

pub(super) struct Batches<'a> {
    blocks: Blocks<'a>,
    /// One number for each word of the current block.
    numbers: Vec<u32>,
    taken: usize,
    /// The same words as text, once something has needed more than their values.
    words: OnceCell<Vec<Word>>,
    /// The lines on which the current block starts and ends.
    first_line: u64,
    last_line: u64,
    /// The line of the last word before the current block.
    earlier_word_line: u64,
}

impl<'a> Batches<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Batches {
            blocks: Blocks::new(source),
            numbers: Vec::new(),
            taken: 0,
            words: OnceCell::new(),
            first_line: 1,
            last_line: 1,
            earlier_word_line: 1,
        }
    }

    #[inline]
    pub(super) fn waiting(&self) -> &[u32] {
        &self.numbers[self.taken..]
    }

    #[inline]
    pub(super) fn take(&mut self, count: usize) {
        self.taken += count;
    }

    /// The quick way to one number. `None` says only that the slow way must decide.
    #[inline]
    pub(super) fn take_if_admitted(&mut self, field: Field) -> Option<u32> {
        let value =
            *self.numbers.get(self.taken).filter(|&&value| field.admits(value))?;
        self.taken += 1;
        Some(value)
    }

    #[inline]
    pub(super) fn last_taken(&self, count: usize) -> &[u32] {
        &self.numbers[self.taken - count..self.taken]
    }

    /// Sees to it that a number is waiting, unless the input has ended.
    #[inline]
    pub(super) fn fill(&mut self) -> Result<()> {
        match self.waiting() {
            [] => self.next_batch(),
            _ => Ok(()),
        }
    }

    #[cold]
    fn next_batch(&mut self) -> Result<()> {
        if !self.numbers.is_empty() {
            self.earlier_word_line =
                self.last_line - lines_after_last_word(self.blocks.current());
        }
        self.numbers.clear();
        self.words.take();
        self.taken = 0;
        let mut gap = 0;
        while gap < LONGEST_GAP_MIB << 20 {
            self.blocks.advance().map_err(Error::Unreadable)?;
            let block = self.blocks.current();
            self.first_line = self.last_line;
            self.last_line += decode(block, &mut self.numbers);
            if block.is_empty() || !self.numbers.is_empty() {
                return Ok(());
            }
            gap += block.len();
        }
        let found = format!("{LONGEST_GAP_MIB} MiB of white space");
        Err(Error::expected(
            self.earlier_word_line,
            "a number or the end of the input",
            found,
        ))
    }

    /// The value of the next word, if there is one and it is a number.
    pub(super) fn peek(&mut self) -> Result<Option<u64>> {
        self.fill()?;
        Ok(match self.waiting().first() {
            Some(&ODD) => self.word(self.taken).value(),
            other => other.map(|&value| value.into()),
        })
    }

    pub(super) fn at_end(&mut self) -> Result<bool> {
        self.fill()?;
        if self.waiting().first() != Some(&ODD) || self.word(self.taken).text != CTRL_Z {
            return Ok(self.waiting().is_empty());
        }
        self.take(1);
        self.fill()?;
        match self.waiting() {
            [] => Ok(true),
            _ => Err(self.unexpected("nothing after an end-of-file mark (Ctrl-Z)")),
        }
    }

    pub(super) fn line_of_last_taken(&self) -> u64 {
        match self.taken {
            0 => self.earlier_word_line,
            taken => self.first_line + self.word(taken - 1).lines_before,
        }
    }

    /// Shows `visit` each line that holds some of the last `count` numbers taken, after how
    /// many of them came before it.
    pub(super) fn lines_of_last_taken(
        &self,
        count: usize,
        mut visit: impl FnMut(usize, u64),
    ) {
        if self.first_line == self.last_line {
            return visit(0, self.first_line);
        }
        let (first, mut passed) = (self.taken - count, 0);
        let lines = self.blocks.current().split(|&byte| byte == b'\n');
        for (line, text) in (self.first_line..).zip(lines) {
            let wanted = passed.max(first);
            passed += runs_of_digits(text);
            if wanted < passed.min(self.taken) {
                visit(wanted - first, line);
            }
        }
    }

    /// The error for a next word that is not what was `expected`.
    pub(super) fn unexpected(&self, expected: impl Display) -> Error {
        if self.waiting().is_empty() {
            return Error::expected(
                self.line_of_last_taken(),
                expected,
                "the end of the input",
            );
        }
        let word = self.word(self.taken);
        Error::expected(self.first_line + word.lines_before, expected, word.describe())
    }

    fn word(&self, index: usize) -> &Word {
        &self.words.get_or_init(|| words(self.blocks.current()))[index]
    }
}

/// The line ends that follow the last digit of `block`.
fn lines_after_last_word(block: &[u8]) -> u64 {
    let tail = block.iter().rev().take_while(|byte| !byte.is_ascii_digit());
    tail.filter(|&&byte| byte == b'\n').count() as u64
}

/// Every word that has been taken is a number, and so has exactly one run.
fn runs_of_digits(text: &[u8]) -> usize {
    let ends_here = |two: &[u8]| two[0].is_ascii_digit() & !two[1].is_ascii_digit();
    let inner_ends = text.windows(2).filter(|two| ends_here(two)).count();
    inner_ends + usize::from(text.last().is_some_and(u8::is_ascii_digit))
}
