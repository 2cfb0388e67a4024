//! Turns a block of text into a batch of numbers, one for each word.

use super::field::LARGEST;
use super::words::words;

/// Stands in a batch for a word that is no number, or a number above [`LARGEST`].
pub(super) const ODD: u32 = u32::MAX;

/// Replaces `numbers` with the words of `block`, and returns how many line ends it has.
pub(super) fn decode(block: &[u8], numbers: &mut Vec<u32>) -> u64 {
    numbers.clear();
    if !decode_plain(block, numbers) {
        numbers.clear();
        numbers.extend(words(block).iter().map(|word| match word.value() {
            Some(value) if value <= u64::from(LARGEST) => value as u32,
            _ => ODD,
        }));
    }
    block.iter().filter(|&&byte| byte == b'\n').count() as u64
}

/// The usual case: short numbers and ASCII spaces. Gives up, with `false`, on anything else.
fn decode_plain(block: &[u8], numbers: &mut Vec<u32>) -> bool {
    for word in block.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
        if word.len() > 10 || !word.iter().all(u8::is_ascii_digit) {
            return false;
        }
        let value =
            word.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
        if value > u64::from(LARGEST) {
            return false;
        }
        numbers.push(value as u32);
    }
    true
}
