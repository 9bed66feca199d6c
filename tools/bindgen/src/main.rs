//! Writes the JavaScript bindings for a wasm file. It builds far sooner than `wasm-bindgen-cli`,
//! and sharing the workspace's lock file keeps it at the library's version.
//!
//! Any function whose name holds one of the given words is made to trap at once, so that wasm-opt
//! can drop what only it needed.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir, words @ ..] = arguments.as_slice() else {
        bail!("usage: bindgen WASM_FILE OUT_DIR [WORD...]");
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    for function in output.wasm_mut().funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| words.iter().any(|word| name.contains(word))) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    output.emit(out_dir)
}
