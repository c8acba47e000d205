//! Turns the app's one linked binary into what a browser loads: a main wasm, its glue, and the parts.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_split_cli_support::Options;

use crate::folder::Files;
use crate::glue::Bound;
use crate::piece::Piece;
use crate::{Fallible, bundle, glue, order, panics, sharing, tools};

/// The names that Trunk gives the same two files.
const GLUE: &str = "guesswork.js";
const MAIN: &str = "guesswork_bg.wasm";

const WASM_OPT_FLAGS: &[&str] = &[
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    "-Oz",
    // Laying the control flow out anew finds shorter forms, which the next two rounds tidy.
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // These two make a file larger, and its gzip smaller.
    "--skip-pass=merge-similar-functions",
    "--one-caller-inline-max-function-size=30",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

/// The app, ready to be served.
pub struct App {
    pub files: Files,
    /// The files that each part needs.
    pub files_by_part: BTreeMap<String, Vec<String>>,
}

/// Splits the binary at `linked`. `scratch` is left with each piece before wasm-opt, with its names.
pub fn build(linked: &Path, scratch: &Path) -> Fallible<App> {
    let mut binary =
        fs::read(linked).map_err(|error| format!("cannot read {}: {error}", linked.display()))?;
    panics::blank_locations(&mut binary)?;
    let pieces_by_part = split(&panics::unlink_messages(&binary)?, scratch)?;

    let mut modules = BTreeMap::new();
    for name in pieces_by_part.values().flatten() {
        let module = fs::read(scratch.join(format!("{name}.wasm")))?;
        modules.insert(name, panics::trap_at_once(&module)?);
    }
    let mut pieces = BTreeMap::new();
    for (&name, module) in &modules {
        pieces.insert(name.as_str(), Piece::read(module)?);
    }

    let mut files = Files::new();
    let mut files_by_part: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (parts, names) in
        sharing::share_out(&pieces_by_part, &sharing::lone_parts(), |name| pieces[name].size())
    {
        let held: Vec<&Piece<'_>> = names.iter().map(|name| &pieces[name.as_str()]).collect();
        let file = format!("{}.wasm", parts.join("-"));
        files.insert(file.clone(), optimise(&bundle::join(&held)?, &scratch.join(&file))?);
        for part in parts {
            files_by_part.entry(part).or_default().push(file.clone());
        }
    }

    let main = panics::trap_at_once(&fs::read(scratch.join(MAIN))?)?;
    let main = bundle::add_variables(&main, pieces.values())?;
    let main = optimise(&main, &scratch.join("main.wasm"))?;
    let Bound { wasm, script } = glue::finish(&main, &fs::read_to_string(scratch.join(GLUE))?)?;
    files.insert(MAIN.into(), wasm);
    files.insert(GLUE.into(), script.into());
    Ok(App { files, files_by_part })
}

/// Fills `scratch` with the main wasm, its glue and the pieces. Returns the pieces that each part needs.
fn split(binary: &[u8], scratch: &Path) -> Fallible<BTreeMap<String, Vec<String>>> {
    if scratch.exists() {
        fs::remove_dir_all(scratch)?;
    }
    let main = scratch.join("guesswork.wasm");
    let mut options = Options::new(binary);
    options.output_dir = scratch;
    options.main_out_path = &main;
    // The splitter writes loaders under this name too. They have no time-out, so ours replace them.
    options.link_name = glue::LOADERS_MODULE;
    let pieces_by_part = wasm_split_cli_support::transform(options)?.prefetch_map;

    // The parts share the main wasm's table and stack pointer, which wasm-bindgen would otherwise hide.
    let flags = ["--keep-lld-exports", "--target=no-modules", "--no-demangle", "--no-typescript"];
    tools::run(Command::new(tools::wasm_bindgen()?).args(flags).arg("--out-dir").arg(scratch).arg(&main))?;
    Ok(pieces_by_part.into_iter().collect())
}

fn optimise(wasm: &[u8], file: &Path) -> Fallible<Vec<u8>> {
    fs::write(file, wasm)?;
    tools::run(Command::new(tools::wasm_opt()?).arg(file).args(WASM_OPT_FLAGS).arg("--output").arg(file))?;
    order::by_likeness(&fs::read(file)?)
}
