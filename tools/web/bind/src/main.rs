//! `bind MODULE.wasm SCRIPT.js`: packs a module and its glue into one classic script, which is
//! the only kind of file that a page can load from `file://`. The module is gzipped, in base64.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{bail, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use flate2::{write::GzEncoder, Compression};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, script] = &arguments[..] else {
        bail!("usage: bind MODULE.wasm SCRIPT.js");
    };
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(script) <= changed(module).max(changed(&env::current_exe()?)) {
        // An interrupted write must not leave half a script that looks up to date.
        let draft = script.with_extension("draft");
        fs::write(&draft, pack(module)?)?;
        fs::rename(draft, script)?;
    }
    Ok(())
}

fn pack(module: &Path) -> Result<String> {
    let mut output = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&output.wasm_mut().emit_wasm())?;
    let wasm = BASE64_STANDARD.encode(packed.finish()?);
    let glue = serde_json::to_string(output.js())?;
    Ok(format!("var LAB_MODULE = {{ glue: {glue}, wasm: \"{wasm}\" }};\n"))
}
