//! Records which compiler built the approaches, for `ladder bench` to report.

use std::env;
use std::process::Command;

fn main() {
    let rustc = env::var_os("RUSTC").expect("cargo names the compiler");
    let output = Command::new(rustc).arg("--version").output().expect("rustc runs");
    let version = String::from_utf8_lossy(&output.stdout);
    let name_and_number: Vec<&str> = version.split_whitespace().take(2).collect();
    println!("cargo::rustc-env=BUILT_BY={}", name_and_number.join(" "));
    println!("cargo::rerun-if-changed=../../rivals");
}
