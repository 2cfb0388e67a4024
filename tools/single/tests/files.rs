//! Single files compile with bare `rustc`, and answer as the library does.
//!
//! `SINGLE_RUSTC` names the compiler, if it is not `rustc`.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Output};

use code::problem::AnyProblem;
use code::PROBLEMS;
use single::bundle;
use tempfile::TempDir;

struct Program {
    folder: TempDir,
}

impl Program {
    fn compile(source: &str, edition: &str, name: &str) -> Program {
        let program = Program { folder: TempDir::new().unwrap() };
        fs::write(program.path("main.rs"), source).unwrap();
        let compiler = std::env::var_os("SINGLE_RUSTC").unwrap_or("rustc".into());
        let output = Command::new(compiler)
            .args([
                "--edition",
                edition,
                "-Copt-level=1",
                "-Coverflow-checks",
                "-Dwarnings",
            ])
            .arg(program.path("main.rs"))
            .arg("-o")
            .arg(program.path("main.exe"))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && errors.is_empty(),
            "{name}, {edition}: {errors}"
        );
        program
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn run(&self, input: &str) -> Output {
        fs::write(self.path("input"), input).unwrap();
        let input = File::open(self.path("input")).unwrap();
        Command::new(self.path("main.exe")).stdin(input).output().unwrap()
    }
}

/// Every problem and approach that has a single file, with the file.
fn all_files() -> impl Iterator<Item = (&'static dyn AnyProblem, &'static str, String)> {
    PROBLEMS.iter().flat_map(|&problem| {
        problem.approaches().into_iter().filter_map(move |approach| {
            let file = bundle(problem.statement().name, approach.name).unwrap()?;
            Some((problem, approach.name, file))
        })
    })
}

/// On the samples, a tiny input of each shape, and bad input.
fn assert_agrees(problem: &dyn AnyProblem, approach: &str, file: &str, edition: &str) {
    let name = format!("{} {approach}", problem.statement().name);
    let program = Program::compile(file, edition, &name);
    let kit = judge::find(problem.statement().name).unwrap();
    let shapes = kit.shapes().into_iter();
    let tiny =
        shapes.map(|(shape, _)| kit.generate(shape, kit.plan().smallest, 1).unwrap());
    let samples = problem.statement().samples.iter().map(|sample| sample.0.to_owned());
    for input in samples.chain(tiny).chain(["\nx".to_owned()]) {
        let output = program.run(&input);
        match problem.run(approach, &mut input.as_bytes()) {
            Ok(expected) => {
                assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{name}");
                assert!(output.status.success() && output.stderr.is_empty(), "{name}");
            }
            Err(_) => {
                assert!(
                    matches!(output.status.code(), Some(1 | 3)),
                    "{name}: {output:?}"
                );
                assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{name}");
            }
        }
    }
}

#[test]
fn every_file_is_free_of_threads_tables_and_the_books_marks() {
    for (problem, approach, file) in all_files() {
        for unwanted in ["thread::", "static PROBLEM", "ANCHOR", "code::", "#[test]"] {
            let mut words = file.split(|c: char| !c.is_alphanumeric() && c != ':');
            let found = match unwanted {
                "code::" => words.any(|word| word.starts_with(unwanted)),
                _ => file.contains(unwanted),
            };
            assert!(!found, "{} {approach} has {unwanted}", problem.statement().name);
        }
    }
}

#[test]
fn every_problem_has_a_single_file() {
    for problem in PROBLEMS {
        let first = problem.approaches()[0].name;
        assert!(bundle(problem.statement().name, first).unwrap().is_some());
    }
}

#[test]
fn the_approach_comes_first_and_keeps_its_comments() {
    let file = bundle("circle", "cycle").unwrap().unwrap();
    let landmarks = ["/// The orbit modulo", "struct Game", "struct Scanner", "fn main"];
    assert!(landmarks.map(|text| file.find(text).unwrap()).is_sorted());
    assert!(!file.contains("fn power_mod") && !file.contains("struct Stream"));
}

#[test]
fn an_approach_that_needs_another_crate_has_no_file() {
    assert!(bundle("mondriaan", "kasteleyn").unwrap().is_none());
    assert!(bundle("mondriaan", "broken-profile").unwrap().is_some());
}

#[test]
fn unknown_names_are_errors() {
    assert!(bundle("circle", "guess").is_err() && bundle("square", "cycle").is_err());
}

#[test]
fn a_file_refuses_what_is_past_its_capacity() {
    let file = bundle("circle", "simulate").unwrap().unwrap();
    let program = Program::compile(&file, "2021", "circle simulate");
    assert_eq!(program.run("10 3 4 5").stdout, b"5\n");
    assert_eq!(program.run("\u{feff}10 3 4 5\r\n").stdout, b"5\n");
    assert_eq!(program.run("10 3 4").status.code(), Some(1));
    assert_eq!(program.run("10 3 99 5").status.code(), Some(3));
}

#[test]
fn the_largest_file_compiles_and_runs() {
    let (problem, approach, file) = all_files().max_by_key(|each| each.2.len()).unwrap();
    assert_agrees(problem, approach, &file, "2024");
}

#[test]
#[ignore = "compiles every single file"]
fn every_file_compiles_and_runs_as_edition_2021() {
    all_files()
        .for_each(|(problem, name, file)| assert_agrees(problem, name, &file, "2021"));
}

#[test]
#[ignore = "compiles every single file"]
fn every_file_compiles_and_runs_as_edition_2024() {
    all_files()
        .for_each(|(problem, name, file)| assert_agrees(problem, name, &file, "2024"));
}
