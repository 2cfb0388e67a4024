//! Pictures and values from `tools/figures`.

use anyhow::{ensure, Context, Result};
use figures::draw::Canvas;
use figures::gallery;
use figures::text::joined;

use super::results;

/// `arguments` are a picture's path, or for a `plot` a problem's name, and then the alt text.
pub fn figure(kind: &str, arguments: &str, caption: &str) -> Result<String> {
    let mut words = arguments.split_whitespace();
    let subject = words.next().unwrap_or_default();
    let panels = match kind {
        "plot" => vec![results::plot(subject)?],
        _ => panels(subject)?,
    };
    frame(&panels, &joined(words, " "), caption)
}

/// A whole `<figure>`. Its first panel carries the alt text for all.
fn frame(panels: &[Canvas], alt: &str, caption: &str) -> Result<String> {
    ensure!(!alt.is_empty(), "a figure needs alt text after its name");
    ensure!(!caption.is_empty(), "a figure needs a caption on the lines below it");
    let alts = [alt].into_iter().chain(std::iter::repeat(""));
    let drawn: String =
        panels.iter().zip(alts).map(|(panel, alt)| svg(panel, alt)).collect();
    Ok(format!(
        "<figure class=\"figure\"><div class=\"panels\">{drawn}</div>\n\
         <figcaption>\n\n{caption}\n\n</figcaption>\n</figure>"
    ))
}

/// The last panel of a picture, as an ornament.
pub fn thumbnail(path: &str) -> Result<String> {
    Ok(svg(panels(path)?.last().context("the picture is empty")?, ""))
}

pub fn value(path: &str) -> Result<String> {
    Ok(gallery::value(path).context("there is no such value")?())
}

fn panels(path: &str) -> Result<Vec<Canvas>> {
    Ok(gallery::picture(path).context("there is no such picture")?())
}

/// The search for formulas runs later, and must find none in a picture.
fn svg(panel: &Canvas, alt: &str) -> String {
    panel.to_svg(alt).replace('$', "&#36;").replace('`', "&#96;")
}
