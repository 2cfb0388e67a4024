//! `cargo run --example block -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::block::PROBLEM)
}
