//! What a problem states about itself.

use code::problem::{grouped, AnyProblem};
use figures::text::table;

use super::markup::{console, side_by_side, typeset};

pub fn source(problem: &dyn AnyProblem) -> String {
    let statement = problem.statement();
    format!(
        "<p class=\"source\"><code>{}</code> · {}</p>",
        statement.name, statement.source
    )
}

pub fn samples(problem: &dyn AnyProblem) -> String {
    let samples = problem.statement().samples.iter();
    samples
        .map(|&(input, output)| side_by_side(&[("Input", input), ("Output", output)]))
        .collect()
}

pub fn limits(problem: &dyn AnyProblem) -> String {
    let statement = problem.statement();
    let rows = problem.subtasks().into_iter().map(|tier| {
        let share =
            if tier.percent == 100 { "all".into() } else { format!("{}%", tier.percent) };
        vec![share, typeset(&tier.limits)]
    });
    let memory = match statement.memory_kib {
        kib if kib % 1024 == 0 => format!("{} MiB", kib / 1024),
        kib => format!("{} KiB", grouped(kib)),
    };
    let seconds = statement.milliseconds as f64 / 1000.0;
    format!(
        "{}\nEach test allows {seconds} s and {memory}.",
        table(&["Tests", "Limits"], rows)
    )
}

pub fn judge_command(problem: &dyn AnyProblem) -> String {
    console(&format!("cargo ladder judge {} mine.rs", problem.statement().name), "")
}
