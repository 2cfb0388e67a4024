//! The careful view of a block: words, with their lines. It serves odd text and error messages.

/// The mark that old editors put at the end of a file.
pub(super) const CTRL_Z: &str = "\u{1a}";

/// No number is written longer than this, even with zeros in front.
const LONGEST_NUMBER: usize = 1000;

/// A run of characters between white space.
pub(super) struct Word {
    /// How many line ends come before it in its block.
    pub(super) lines_before: u64,
    pub(super) text: String,
}

/// Shows `visit` each word, with the line ends before it. Returns how many there are in all.
pub(super) fn for_each_word(block: &[u8], mut visit: impl FnMut(u64, &str)) -> u64 {
    let text = String::from_utf8_lossy(block).replace(CTRL_Z, &format!(" {CTRL_Z} "));
    let mut line_ends = 0;
    for (lines_before, line) in (0..).zip(text.split('\n')) {
        line.split_whitespace().for_each(|word| visit(lines_before, word));
        line_ends = lines_before;
    }
    line_ends
}

pub(super) fn words(block: &[u8]) -> Vec<Word> {
    let mut words = Vec::new();
    for_each_word(block, |lines_before, text| {
        words.push(Word { lines_before, text: text.to_owned() });
    });
    words
}

pub(super) fn value_of(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| word.len() <= LONGEST_NUMBER)
}

impl Word {
    pub(super) fn value(&self) -> Option<u64> {
        value_of(&self.text)
    }

    /// The word as an error message shows it: short, harmless to a terminal, with its fault.
    pub(super) fn describe(&self) -> String {
        let all_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let start: String = self.text.chars().take(30).collect();
        let more = if start == self.text { "" } else { "..." };
        let shown = format!("{}{more}", start.escape_debug());
        if self.value().is_some() {
            shown
        } else if self.text == CTRL_Z {
            "an end-of-file mark (Ctrl-Z)".to_owned()
        } else if self.text.parse::<u64>().is_ok() {
            format!("{shown}, which has more than {LONGEST_NUMBER} digits")
        } else if all_digits(&self.text) {
            format!("{shown}, which is too large for 64 bits")
        } else if self.text.strip_prefix('-').is_some_and(all_digits) {
            format!("{shown}, which is negative")
        } else {
            format!("\"{shown}\", which is not a whole number")
        }
    }
}
