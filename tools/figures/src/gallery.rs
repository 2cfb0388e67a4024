//! What a chapter can ask for by name.

use crate::draw::Canvas;
use crate::GALLERIES;

/// Draws a figure. Its panels stand side by side, or one below another on a narrow page.
pub type Picture = fn() -> Vec<Canvas>;

/// Works out a number, a phrase or a table, as Markdown.
pub type Value = fn() -> String;

/// One chapter's pictures and values.
pub struct Gallery {
    pub chapter: &'static str,
    pub pictures: &'static [(&'static str, Picture)],
    pub values: &'static [(&'static str, Value)],
}

/// The picture at `path`, such as `circle/ring`.
pub fn picture(path: &str) -> Option<Picture> {
    find(path, |gallery| gallery.pictures)
}

/// The value at `path`, such as `circle/longest-period`.
pub fn value(path: &str) -> Option<Value> {
    find(path, |gallery| gallery.values)
}

fn find<T: Copy>(path: &str, shelf: fn(&Gallery) -> &[(&'static str, T)]) -> Option<T> {
    let (chapter, name) = path.split_once('/')?;
    let gallery = GALLERIES.iter().find(|gallery| gallery.chapter == chapter)?;
    shelf(gallery).iter().find(|(known, _)| *known == name).map(|&(_, item)| item)
}
