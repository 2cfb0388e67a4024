//! Pieces of markup that several directives write.

use std::sync::LazyLock;

use regex::Regex;

static POWER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\^(?:(\w+)|\(([^)]*)\))").unwrap());

/// Plain text such as `1 ≤ m < 10^5` as Markdown, with its exponents raised.
pub fn typeset(text: &str) -> String {
    let escaped = text.replace('<', "&lt;").replace('*', "&#42;").replace('|', "&#124;");
    POWER.replace_all(&escaped, "<sup>$1$2</sup>").into_owned()
}

/// Labelled texts side by side.
pub fn side_by_side(texts: &[(&str, &str)]) -> String {
    let boxes = texts.iter().map(|(label, text)| {
        format!("<div>\n\n**{label}**\n\n```text\n{}\n```\n\n</div>\n", text.trim_end())
    });
    format!("<div class=\"io\">\n{}</div>\n", boxes.collect::<String>())
}

/// A command, and what it printed.
pub fn console(command: &str, output: &str) -> String {
    format!("```console\n$ {command}\n{output}```\n")
}
