//! `cargo run --example team-them-up -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::team_them_up::PROBLEM)
}
