//! Three ways to write one number a line to a file.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, LineWriter, Seek, Write};

use anyhow::Result;
use code::toolbox::printer::print_number;
use judge::random::{seeded, RngExt};

use crate::{time, COUNT};

type Printer = fn(&[u64], &File) -> io::Result<()>;

pub fn rows() -> Result<Vec<String>> {
    let mut random = seeded(1);
    let values: Vec<u64> = (0..COUNT).map(|_| random.random_range(0..100_000)).collect();
    let mut file = tempfile::tempfile()?;
    let printers: [(&str, Printer); 3] =
        [("lines", by_lines), ("format", by_format), ("printer", by_printer)];
    let rows = printers.map(|(name, print)| {
        let mut run = || file.rewind().and_then(|()| print(&values, &file));
        format!("{name}\t{}", time(|| run().expect("a temporary file takes text")))
    });
    Ok(rows.into())
}

/// Standard output is a `LineWriter`, so this is what `println!` does.
fn by_lines(values: &[u64], file: &File) -> io::Result<()> {
    let mut output = LineWriter::new(file);
    values.iter().try_for_each(|value| writeln!(output, "{value}"))
}

fn by_format(values: &[u64], mut file: &File) -> io::Result<()> {
    let mut text = String::new();
    for value in values {
        writeln!(text, "{value}").expect("a string takes any text");
    }
    file.write_all(text.as_bytes())
}

fn by_printer(values: &[u64], mut file: &File) -> io::Result<()> {
    let mut text = String::new();
    values.iter().for_each(|&value| print_number(&mut text, value, '\n'));
    file.write_all(text.as_bytes())
}
