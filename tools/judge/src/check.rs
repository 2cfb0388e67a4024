//! Decides whether an output is right.

/// What a checker makes of an output. The cases are testlib's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// The output has the right form, and the wrong content.
    Wrong(String),
    /// The output does not have the form of an answer.
    Malformed(String),
    /// The fault is not the solution's: the input or the expected answer is bad.
    JudgeFault(String),
}

/// The checker for a problem with one right answer: the same words, however they are spaced.
///
/// ```
/// use judge::check::{same_words, Verdict};
///
/// assert_eq!(same_words(&(), "3 -1\r\n", "3\n-1\n"), Verdict::Accepted);
/// assert_eq!(
///     same_words(&(), "3\n0\n", "3\n-1\n"),
///     Verdict::Wrong("line 2: expected \"-1\", found \"0\"".into())
/// );
/// ```
pub fn same_words<Input>(_: &Input, output: &str, answer: &str) -> Verdict {
    let lines = (1..).zip(output.lines());
    let mut found =
        lines.flat_map(|(n, line)| line.split_whitespace().map(move |w| (n, w)));
    for expected in answer.split_whitespace() {
        let shown = || quoted(expected);
        match found.next() {
            Some((_, word)) if word == expected => {}
            Some((line, word)) => {
                let (shown, word) = (shown(), quoted(word));
                return Verdict::Wrong(format!(
                    "line {line}: expected {shown}, found {word}"
                ));
            }
            None => {
                return Verdict::Wrong(format!(
                    "expected {}, but the output ends",
                    shown()
                ))
            }
        }
    }
    match found.next() {
        Some((line, word)) => Verdict::Wrong(format!(
            "line {line}: expected no more, found {}",
            quoted(word)
        )),
        None => Verdict::Accepted,
    }
}

/// A word of a solution's output, cut short and made harmless to print.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(40).collect();
    format!("{start:?}{}", if start == word { "" } else { "..." })
}
