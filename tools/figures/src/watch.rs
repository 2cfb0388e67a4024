//! A chapter's key algorithm, one step at a time, on an input of the reader's choice.

use code::problem::Problem;

use crate::draw::Canvas;

/// One step: what the algorithm holds now, and what it has just done.
pub struct Frame {
    pub panels: Vec<Canvas>,
    /// Plain text.
    pub sentence: String,
}

/// The step-by-step view of one problem.
pub struct Watch {
    pub problem: &'static str,
    /// What there is to see, such as "squaring and multiplying".
    pub title: &'static str,
    /// An input that shows the algorithm well.
    pub example: &'static str,
    /// The steps for an input, or why it cannot be shown.
    pub frames: fn(&str) -> Result<Vec<Frame>, String>,
}

/// Reads `text` as the command line would, and refuses an input that is too big to draw.
/// `limit` says what `fits` tests, such as "at most 12 columns".
pub fn small_input<Input, Answer>(
    problem: &Problem<Input, Answer>,
    text: &str,
    limit: &str,
    fits: impl Fn(&Input) -> bool,
) -> Result<Input, String> {
    let input = problem.parse(text).map_err(|error| error.to_string())?;
    match fits(&input) {
        true => Ok(input),
        false => Err(format!("too large to draw: the pictures have room for {limit}")),
    }
}
