//! `cargo run --example circle -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::circle::PROBLEM)
}
