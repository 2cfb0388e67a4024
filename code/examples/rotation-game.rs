//! `cargo run --example rotation-game -- --help`

fn main() -> std::process::ExitCode {
    code::cli::main(&code::rotation_game::PROBLEM)
}
