//! Cuts a stream of bytes into blocks, never in the middle of a word.

use std::io::{self, ErrorKind, Read};

/// Large enough to make system calls rare, small enough to stay in the processor's cache.
const BLOCK_BYTES: usize = 1 << 16;

pub(super) struct Blocks<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The current block is `buffer[..cut]`; `buffer[cut..filled]` begins the next.
    cut: usize,
    filled: usize,
    source_ended: bool,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(source: &'a mut dyn Read) -> Self {
        Blocks {
            source,
            buffer: vec![0; BLOCK_BYTES],
            cut: 0,
            filled: 0,
            source_ended: false,
        }
    }

    pub(super) fn current(&self) -> &[u8] {
        &self.buffer[..self.cut]
    }

    /// Moves on to the next block, which is empty at the end of the input.
    pub(super) fn advance(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.cut..self.filled, 0);
        self.filled -= self.cut;
        self.cut = 0;
        while !self.source_ended && self.filled < BLOCK_BYTES {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.source_ended = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.cut = if self.source_ended {
            self.filled
        } else {
            // With no space at all, the block is one word, and too long to be a number.
            after_last_space(&self.buffer).unwrap_or(BLOCK_BYTES)
        };
        Ok(())
    }
}

/// Where the last white space of `bytes` ends. In UTF-8 a space takes one to three bytes.
fn after_last_space(bytes: &[u8]) -> Option<usize> {
    let is_space =
        |bytes| std::str::from_utf8(bytes).is_ok_and(|text| text.trim().is_empty());
    let ends_in_space =
        |&end: &usize| (1..=end.min(3)).any(|n| is_space(&bytes[end - n..end]));
    (1..=bytes.len()).rev().find(ends_in_space)
}
