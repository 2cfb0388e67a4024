//! Small pieces of generated text.

use std::fmt::Display;

/// A Markdown table. A heading that ends in `:` aligns its column to the right.
///
/// ```
/// let table = figures::text::table(&["name", "n:"], [vec!["a".into(), "1".into()]]);
/// assert_eq!(table, "| name | n |\n| --- | ---: |\n| a | 1 |\n");
/// ```
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let names = headings.iter().map(|heading| heading.trim_end_matches(':'));
    let rules = headings
        .iter()
        .map(|heading| if heading.ends_with(':') { "---:" } else { "---" });
    let mut lines = vec![joined(names, " | "), joined(rules, " | ")];
    lines.extend(rows.into_iter().map(|row| row.join(" | ")));
    lines.iter().map(|line| format!("| {line} |\n")).collect()
}

/// `items` with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `count` and a noun that takes an "s" in the plural.
///
/// ```
/// assert_eq!([1, 2].map(|n| figures::text::counted(n, "step")), ["1 step", "2 steps"]);
/// ```
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `value` in raised digits.
///
/// ```
/// assert_eq!(figures::text::superscript(13), "¹³");
/// ```
pub fn superscript(value: impl Display) -> String {
    with_digits(value, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

/// `value` in lowered digits.
pub fn subscript(value: impl Display) -> String {
    with_digits(value, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

fn with_digits(value: impl Display, digits: [char; 10]) -> String {
    let replace = |c: char| c.to_digit(10).map_or(c, |digit| digits[digit as usize]);
    value.to_string().chars().map(replace).collect()
}
