//! `cargo run --example match -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::matches::PROBLEM)
}
