//! `cargo run --example mondriaan -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::mondriaan::PROBLEM)
}
