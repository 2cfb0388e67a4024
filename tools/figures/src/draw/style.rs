//! How a shape or a text looks.

/// A colour, and the marks that set a thing apart for those who cannot see colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    colour: &'static str,
    bold: bool,
    dashed: bool,
    hollow: bool,
    pub(super) hatched: bool,
    pub(super) small: bool,
}

/// The colour of the page's text.
pub const PLAIN: Style = Style::of("plain");
/// Background detail: indices, grid lines, what no longer matters.
pub const FAINT: Style = Style::of("faint");
/// The ruling behind a plot.
pub const GRID: Style = Style::of("grid");
/// The thing being built.
pub const BLUE: Style = Style::of("blue");
/// The thing to look at now.
pub const ORANGE: Style = Style::of("orange");
/// Right, kept or reached.
pub const GREEN: Style = Style::of("green");
/// Wrong, cut or removed.
pub const RED: Style = Style::of("red");
/// Filled in, like a wall. It takes no label.
pub const SOLID: Style = Style::of("solid");

impl Style {
    /// The page itself, with no outline.
    pub(super) const PAPER: Style = Style::of("paper");

    const fn of(colour: &'static str) -> Style {
        Style {
            colour,
            bold: false,
            dashed: false,
            hollow: false,
            hatched: false,
            small: false,
        }
    }

    /// A thick line, or bold text.
    pub const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub const fn dashed(self) -> Style {
        Style { dashed: true, ..self }
    }

    /// An outline, through which what lies beneath still shows.
    pub const fn hollow(self) -> Style {
        Style { hollow: true, ..self }
    }

    /// A rectangle with slanted lines across it.
    pub const fn hatched(self) -> Style {
        Style { hatched: true, ..self }
    }

    /// Text of 12 pixels in place of 15.
    pub const fn small(self) -> Style {
        Style { small: true, ..self }
    }

    /// The style of text inside a shape of this style.
    pub(super) fn lettering(self) -> Style {
        Style {
            colour: if self.colour == FAINT.colour { FAINT } else { PLAIN }.colour,
            ..self
        }
    }

    /// The CSS classes of an element of `kind`. All are prefixed, to stay clear of the page's.
    pub(super) fn classes(self, kind: &str) -> String {
        let marks = [
            (true, kind),
            (true, self.colour),
            (self.bold, "bold"),
            (self.dashed, "dashed"),
            (self.hollow, "hollow"),
            (self.small, "small"),
        ];
        let classes =
            marks.iter().filter(|(on, _)| *on).map(|(_, name)| format!("f-{name}"));
        crate::text::joined(classes, " ")
    }
}
