//! Each reader on texts in memory. Each must find the right sum.

use std::hint::black_box;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use code::toolbox::scanner::decode::{bytes, eights, starts};
use code::toolbox::scanner::{plain, scan, Field};
use judge::random::{seeded, RngExt};

use crate::{time, COUNT};

const LENGTHS: [(&str, RangeInclusive<u32>); 4] =
    [("5", 5..=5), ("10", 10..=10), ("1 to 4", 1..=4), ("1 to 10", 1..=10)];

type Decoder = Box<dyn Fn(&[u8], &mut Vec<u32>) -> Option<u64>>;

/// Numbers whose lengths are drawn evenly from a range.
struct Sample {
    text: String,
    sum: u64,
}

impl Sample {
    fn new(lengths: RangeInclusive<u32>) -> Sample {
        let mut random = seeded(1);
        let mut sample = Sample { text: String::new(), sum: 0 };
        for _ in 0..COUNT {
            let least = 10_u64.pow(random.random_range(lengths.clone()) - 1);
            let value = random.random_range(least..(10 * least).min(1 << 31));
            sample.text += &format!("{value} ");
            sample.sum += value;
        }
        sample
    }

    /// Times `read`, which fills a vector that has room already.
    fn time(&self, read: impl Fn(&str, &mut Vec<u32>)) -> String {
        let mut numbers = Vec::with_capacity(COUNT);
        let cell = time(|| {
            numbers.clear();
            read(black_box(&self.text), black_box(&mut numbers));
        });
        assert_eq!(numbers.into_iter().map(u64::from).sum::<u64>(), self.sum);
        cell
    }
}

pub fn rows() -> Result<Vec<String>> {
    let samples = LENGTHS.map(|(_, lengths)| Sample::new(lengths));
    let row = |name: &str, read: &dyn Fn(&str, &mut Vec<u32>)| {
        format!("{name}\t{}", samples.each_ref().map(|each| each.time(read)).join("\t"))
    };
    let decoders: [(&str, Decoder); 4] = [
        ("bytes", Box::new(bytes::decode)),
        ("eights", Box::new(eights::decode)),
        ("starts", Box::new(starts::decode)),
        ("vectors", vectors().context("the timings need a processor with AVX2")?),
    ];
    let mut rows = vec![
        format!("digits\t{}", LENGTHS.map(|(name, _)| name).join("\t")),
        row("split", &|text, numbers| numbers.extend(plain::split(text))),
    ];
    for (name, decode) in decoders {
        rows.push(row(name, &|text, numbers| {
            decode(text.as_bytes(), numbers).expect("the text is plain");
        }));
    }
    rows.push(row("scanner", &whole_scanner));
    Ok(rows)
}

fn whole_scanner(text: &str, numbers: &mut Vec<u32>) {
    let result = scan(text, |scanner| {
        while !scanner.at_end()? {
            numbers.extend(scanner.batch(Field::any("a number"), COUNT)?);
        }
        Ok(())
    });
    result.expect("the text is good");
}

fn vectors() -> Option<Decoder> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = code::toolbox::scanner::decode::vectors::Avx2::detect() {
        return Some(Box::new(move |block, numbers| avx2.decode(block, numbers)));
    }
    None
}
