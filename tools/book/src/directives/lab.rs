//! The places where the page's scripts put a lab.

use code::problem::AnyProblem;

/// An element that stays empty, and takes no room, unless a script fills it.
pub fn mount(kind: &str, problem: &dyn AnyProblem) -> String {
    format!("<div id=\"{kind}\" data-{kind}=\"{}\"></div>", problem.statement().name)
}
