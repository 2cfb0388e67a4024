//! The decoders and the whole scanner against a plain reference, wherever text can be cut.

mod reference;

use std::io::{self, ErrorKind, Read};

use code::toolbox::printer::print_number;
use code::toolbox::scanner::decode::eights::{combine, count_digits};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reference::{check_decoders, check_scanner};

const STRIP: usize = 2048;
const BLOCK: usize = 1 << 16;

/// `length` bytes of short numbers, the last of them a space.
fn filler(length: usize) -> Vec<u8> {
    let mut text: Vec<u8> =
        b" 7\n86 954\r\n".iter().copied().cycle().take(length).collect();
    text.reverse();
    text
}

/// Gives its text a few bytes at a time, with interruptions in between.
struct Trickle<'a> {
    text: &'a [u8],
    calls: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        match self.calls % 7 {
            0 => Err(ErrorKind::Interrupted.into()),
            most => self.text.by_ref().take(most as u64).read(buffer),
        }
    }
}

/// Otherwise the tests below would pass over the vector decoder without a word.
#[test]
#[cfg(target_arch = "x86_64")]
fn the_vector_decoder_is_offered_where_it_can_run() {
    let decoder = code::toolbox::scanner::decode::vectors::Avx2::detect();
    assert_eq!(decoder.is_some(), is_x86_feature_detected!("avx2"));
}

#[test]
fn every_length_decodes_at_every_place() {
    for start in (0..70).chain(STRIP - 20..STRIP + 2).chain(2 * STRIP - 17..=2 * STRIP) {
        for length in 1..=18 {
            let digits = "3141592653589793238";
            let padded = format!("{:0>length$}", &digits[..length.min(10)]);
            for (word, after) in
                [(&digits[..length], " 1"), (&padded, ""), (&padded, "\n")]
            {
                check_decoders(
                    &[&filler(start), word.as_bytes(), after.as_bytes()].concat(),
                );
            }
        }
    }
}

#[test]
fn every_byte_is_classified_at_every_place() {
    for byte in 0..=u8::MAX {
        for place in 0..34 {
            let mut block = b"1234567890 12 123456 1234 12345678 1".to_vec();
            block[place] = byte;
            check_decoders(&block);
        }
    }
}

#[test]
fn no_large_value_wraps_into_a_small_one() {
    let edges =
        [100_000_000, 4_000_000_000, 4_100_000_000, 1 << 32, 1 << 33, 1_u64 << 40];
    let powers = (9..20).map(|exponent| 10_u64.pow(exponent));
    for edge in edges.into_iter().chain(powers) {
        for value in edge - 1..=edge + 1 {
            for lane in 0..9 {
                check_decoders(format!("{}{value} 5", "1 ".repeat(lane)).as_bytes());
            }
        }
    }
}

#[test]
fn the_densest_and_the_emptiest_strips_decode() {
    for pattern in ["1 ", " 1", "\n", "0"] {
        for length in [0, 1, STRIP - 1, STRIP, STRIP + 1, 3 * STRIP] {
            check_decoders(&pattern.repeat(length).as_bytes()[..length]);
        }
    }
}

#[test]
fn a_block_may_end_anywhere() {
    let tails = [
        "4000000000\r\n18446744073709551615 x",
        "1\u{a0}22\u{3000}\n333\u{a0}é",
        "12\n\x1a\n",
        "12\x1a\n\n3",
    ];
    for tail in tails {
        for before_edge in 0..=tail.len() {
            let blank_lines = "\n".repeat(BLOCK - before_edge - 2);
            let text = format!("5 {blank_lines}{tail}");
            check_scanner(text.as_bytes(), &mut text.as_bytes());
        }
    }
}

#[test]
fn wide_spaces_alone_can_separate_blocks() {
    for space in ["\u{a0}", "\u{3000}"] {
        for first in 1..=7 {
            let text = "1".repeat(first) + &format!("{space}1234").repeat(BLOCK / 5);
            check_scanner(text.as_bytes(), &mut text.as_bytes());
        }
    }
}

#[test]
fn short_reads_and_blocks_without_words_keep_the_lines_right() {
    let text = [filler(BLOCK + 99), vec![b'\n'; 2 * BLOCK], b"1 -1".to_vec()].concat();
    check_scanner(&text, &mut Trickle { text: &text, calls: 0 });
}

/// Numbers of every length, between runs of white space.
fn plain_text() -> impl Strategy<Value = Vec<u8>> {
    let number = (0..=4_000_000_000_u32, 0..32).prop_map(|(value, shift)| value >> shift);
    let space = select(vec![" ", " ", "\n", "\r\n", "\t", "\x0c", "            "]);
    vec((number, space), 0..700).prop_map(|pairs| {
        let words = pairs.iter().map(|(number, space)| format!("{number}{space}"));
        words.collect::<String>().into_bytes()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn plain_and_mangled_text_match_the_reference(
        mut text in plain_text(),
        changes in vec((any::<usize>(), any::<u8>()), 0..3),
    ) {
        check_decoders(&text);
        text.push(b'0');
        for (place, byte) in changes {
            let place = place % text.len();
            text[place] = byte;
        }
        check_decoders(&text);
        check_scanner(&text, &mut Trickle { text: &text, calls: 0 });
    }

    #[test]
    fn three_multiplications_combine_eight_digits(value in 0..100_000_000_u64) {
        let digits = format!("{value:08}").bytes().rev().fold(0, |all, digit| {
            all << 8 | u64::from(digit - b'0')
        });
        prop_assert_eq!(combine(digits), value);
    }

    #[test]
    fn carries_never_change_the_count_of_digits(
        bytes in proptest::array::uniform8(prop_oneof![3 => 0..10_u8, 1 => any::<u8>()]),
    ) {
        let expected = bytes.iter().take_while(|&&byte| byte < 10).count();
        prop_assert_eq!(count_digits(u64::from_le_bytes(bytes)), expected);
    }

    #[test]
    fn the_printer_agrees_with_format(value: u64, shift in 0..64) {
        for value in [value >> shift, 0, u64::MAX] {
            let mut text = "é".to_owned();
            print_number(&mut text, value, ' ');
            prop_assert_eq!(text, format!("é{value} "));
        }
    }
}
