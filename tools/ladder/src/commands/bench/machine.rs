//! What the measurements are taken on.

use std::process::Command;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use judge::measurements::Machine;
use sysinfo::{CpuRefreshKind, System};

use crate::solution::Language;

pub fn describe(with_rival: bool) -> Result<Machine> {
    let mut system = System::new()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    system.refresh_memory();
    let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
    let name = System::long_os_version().unwrap_or(std::env::consts::OS.to_owned());
    let build = if cfg!(debug_assertions) { " (debug build)" } else { "" };
    Ok(Machine {
        processor: brand
            .filter(|brand| !brand.is_empty())
            .unwrap_or("unknown")
            .to_owned(),
        cores: available_parallelism()?.get(),
        memory_mib: system.total_memory() >> 20,
        system: format!("{name}, {}", std::env::consts::ARCH),
        rust_compiler: format!("{}{build}", env!("BUILT_BY")),
        cpp_compiler: if with_rival { cpp_compiler()? } else { "no C++".to_owned() },
    })
}

fn cpp_compiler() -> Result<String> {
    let compiler = Language::Cpp.compiler();
    let output =
        Command::new(&compiler).arg("--version").output().with_context(|| {
            format!(
            "the rival needs a C++ compiler: install one, set CXX, or add --no-rival\n\
             cannot run `{}`",
            compiler.display()
        )
        })?;
    Ok(String::from_utf8_lossy(&output.stdout)
        .lines()
        .next()
        .unwrap_or("unknown")
        .to_owned())
}
