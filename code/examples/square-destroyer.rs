//! `cargo run --example square-destroyer -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::square_destroyer::PROBLEM)
}
