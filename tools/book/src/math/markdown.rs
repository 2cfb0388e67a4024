//! Takes formulas out of Markdown, and makes their HTML safe to put back.

use mdbook_katex::cfg::KatexConfig;
use mdbook_katex::scan::{Event, Scan};

use super::typesetter::Formula;
use crate::faults::excerpt;

pub enum Piece<'a> {
    Text(&'a str),
    /// A formula, and the punctuation that follows it in its line.
    Formula(Formula, &'a str),
}

impl Piece<'_> {
    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Piece::Text(_) => None,
            Piece::Formula(formula, _) => Some(formula),
        }
    }
}

/// Cuts a chapter into text and formulas, or says where a formula is left open.
pub fn split<'a>(
    source: &'a str,
    config: &KatexConfig,
) -> Result<Vec<Piece<'a>>, String> {
    let unclosed = |text| format!("unclosed formula before `{}`", excerpt(text));
    let mut scan = Scan::new(source, &config.block_delimiter, &config.inline_delimiter);
    scan.run();

    let mut pieces = Vec::new();
    let mut start = 0;
    let mut inside = false;
    for event in scan.events {
        match event {
            // The scanner marks a beginning after each delimiter, opening or closing.
            Event::Begin(at) => {
                (start, inside) = (at, !inside);
                if let Some(Piece::Formula(Formula { display: false, .. }, punctuation)) =
                    pieces.last_mut()
                {
                    let rest =
                        source[at..].trim_start_matches(['.', ',', ';', ':', '?', ')']);
                    start = source.len() - rest.len();
                    *punctuation = &source[at..start];
                }
            }
            Event::TextEnd(end) => pieces.push(Piece::Text(&source[start..end])),
            Event::InlineEnd(end) | Event::BlockEnd(end) => {
                let tex = unquote(&source[start..end], quote_depth(&source[..start]));
                if tex.contains("\n\n") {
                    return Err(unclosed(&source[start..]));
                }
                let display = matches!(event, Event::BlockEnd(_));
                pieces.push(Piece::Formula(Formula { tex, display }, ""));
            }
        }
    }
    if inside {
        return Err(unclosed(&source[start..]));
    }
    pieces.push(Piece::Text(&source[start..]));
    Ok(pieces)
}

/// How many blockquotes the last line of `text` is in.
fn quote_depth(text: &str) -> usize {
    let line = text.rsplit('\n').next().unwrap_or_default();
    let margin = line.chars().take_while(|c| matches!(c, '>' | ' '));
    margin.filter(|&c| c == '>').count()
}

/// Drops the blockquote's `>` from the later lines of a formula, where it would mean "greater".
fn unquote(tex: &str, depth: usize) -> String {
    let mut lines: Vec<&str> = tex.split('\n').collect();
    for line in &mut lines[1..] {
        *line = line.trim();
        for _ in 0..depth {
            *line = line.strip_prefix('>').unwrap_or(line).trim_start();
        }
    }
    lines.join("\n")
}

/// A browser would break the line between a formula and its comma, unless they are tied.
pub fn embed(html: &str, punctuation: &str) -> String {
    if punctuation.is_empty() {
        return protect(html);
    }
    // Tying forbids every break, so those between KaTeX's pieces are put back.
    let html = protect(html).replace(
        r#"</span><span class="base">"#,
        r#"</span><span class="may-break"></span><span class="base">"#,
    );
    format!(r#"<span class="tied">{html}{punctuation}</span>"#)
}

/// Markdown still reads the text between HTML tags: `*` would start emphasis, and `|` a table cell.
fn protect(html: &str) -> String {
    let mut protected = String::with_capacity(html.len());
    let mut in_tag = false;
    for c in html.chars() {
        match c {
            '\n' => protected.push(' '),
            '*' | '_' | '\\' | '|' | '[' | ']' | '`' | '~' | '-' | '.' if !in_tag => {
                protected.push_str(&format!("&#{};", u32::from(c)));
            }
            _ => {
                in_tag = c == '<' || (in_tag && c != '>');
                protected.push(c);
            }
        }
    }
    protected
}
