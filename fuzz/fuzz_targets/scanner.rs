//! `cargo +nightly fuzz run scanner -- -max_total_time=60`

#![no_main]

#[path = "../../code/tests/reference/mod.rs"]
mod reference;

/// Random bytes are seldom plain text, so each input is also spelt in this alphabet.
const ALPHABET: &[u8; 16] = b"01234567890  \r\n\t";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [edge, overlap, raw @ ..] = data else { return };
    // Blanks in front push the text across the edge of a strip or, now and then, of a block.
    let edge: usize = match edge {
        0 => 1 << 16,
        1..128 => 2048,
        _ => 0,
    };
    let blanks = vec![b' '; edge.saturating_sub(usize::from(*overlap))];
    let spelt: Vec<u8> =
        raw.iter().map(|byte| ALPHABET[usize::from(byte % 16)]).collect();
    for text in [raw, &spelt].map(|text| [&blanks, text].concat()) {
        reference::check_decoders(&text);
        reference::check_scanner(&text, &mut &text[..]);
    }
});
