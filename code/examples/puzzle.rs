//! `cargo run --example puzzle -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::puzzle::PROBLEM)
}
