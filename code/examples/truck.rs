//! `cargo run --example truck -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::truck::PROBLEM)
}
