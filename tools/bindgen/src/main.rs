//! Writes the JavaScript bindings for a wasm file. It builds far sooner than `wasm-bindgen-cli`,
//! and sharing the workspace's lock file keeps it at the library's version.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = arguments.as_slice() else { bail!("usage: bindgen WASM_FILE OUT_DIR") };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out_dir)
}
