//! The scanner's rules written as plainly as they can be, for tests and the fuzzer to compare with.

use std::io::Read;

use code::toolbox::scanner::decode::{self, bytes, eights, starts, MOST_DIGITS, ODD};
use code::toolbox::scanner::{read_all, Error, Field, LARGEST};

/// Every word of `text`, with its line.
fn words(text: &[u8]) -> Vec<(u64, String)> {
    let (mut words, mut word, mut line) = (Vec::new(), String::new(), 1);
    for c in String::from_utf8_lossy(text).chars().chain([' ']) {
        if !c.is_whitespace() && c != '\x1a' {
            word.push(c);
            continue;
        }
        if !word.is_empty() {
            words.push((line, std::mem::take(&mut word)));
        }
        match c {
            '\x1a' => words.push((line, c.to_string())),
            '\n' => line += 1,
            _ => {}
        }
    }
    words
}

fn value(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| word.len() <= 1000)
}

/// Panics unless every decoder does with `block` exactly what it promises.
pub fn check_decoders(block: &[u8]) {
    let words = words(block);
    let narrow = |word| value(word).filter(|&value| value <= LARGEST.into());
    let numbers: Vec<u32> =
        words.iter().map(|(_, word)| narrow(word).map_or(ODD, |v| v as u32)).collect();
    let lines = block.iter().filter(|&&byte| byte == b'\n').count() as u64;
    let plain = block.iter().all(|b| b.is_ascii_digit() || b.is_ascii_whitespace())
        && words.iter().all(|(_, word)| word.len() <= MOST_DIGITS)
        && !numbers.contains(&ODD);

    let check = |name, takes: bool, decoder: &dyn Fn(&mut Vec<u32>) -> Option<u64>| {
        let mut found = Vec::new();
        let found = decoder(&mut found).map(|lines| (lines, &found));
        let expected = takes.then_some((lines, &numbers));
        assert_eq!(found, expected, "{name} on \"{}\"", block.escape_ascii());
    };
    check("decode", true, &|found| Some(decode::decode(block, found)));
    check("by_words", true, &|found| Some(decode::by_words(block, found)));
    check("bytes", plain, &|found| bytes::decode(block, found));
    check("eights", plain, &|found| eights::decode(block, found));
    check("starts", plain, &|found| starts::decode(block, found));
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = decode::vectors::Avx2::detect() {
        check("vectors", plain, &|found| avx2.decode(block, found));
    }
}

/// Panics unless a scanner on `source`, which gives `text`, finds the numbers of `text` and stops
/// on the line of its first bad word.
pub fn check_scanner(text: &[u8], source: &mut dyn Read) {
    let words = words(text);
    let expected: Vec<(u64, u64)> =
        words.iter().map_while(|(line, word)| Some((*line, value(word)?))).collect();
    let bad_line = match &words[expected.len()..] {
        [] => None,
        [(_, mark), rest @ ..] if mark == "\x1a" => rest.first().map(|word| word.0),
        [(line, _), ..] => Some(*line),
    };

    let mut found = Vec::new();
    let result = read_all(source, |scanner| {
        while !scanner.at_end()? {
            let value = scanner.wide_number(Field::any("a number"))?;
            found.push((scanner.line(), value));
        }
        Ok(())
    });
    assert_eq!(found, expected);
    check_lines(text, &expected);
    match result {
        Ok(()) => assert_eq!(bad_line, None),
        Err(Error::Bad { line, .. }) => assert_eq!(bad_line, Some(line)),
        Err(other) => panic!("{other}"),
    }
}

/// Panics unless numbers read in bulk keep the `expected` lines, from the second one on.
fn check_lines(text: &[u8], expected: &[(u64, u64)]) {
    let narrow = expected.iter().take_while(|&&(_, value)| value <= LARGEST.into());
    let wanted: Vec<u64> = narrow.map(|&(line, _)| line).skip(1).collect();
    let (field, mut found) = (Field::any("a number"), Vec::new());
    // Whether the rest of the text is good is `check_scanner`'s concern.
    let _ = read_all(&mut &text[..], |scanner| {
        scanner.number(field)?;
        let (numbers, lines) = scanner.numbers_and_lines(field, wanted.len())?;
        found.extend((0..numbers.len()).map(|index| lines.of(index)));
        Ok(())
    });
    assert_eq!(found, wanted);
}
