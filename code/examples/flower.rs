//! `cargo run --example flower -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::flower::PROBLEM)
}
