//! Turns the app's one linked binary into what a browser loads: a main wasm, its glue, and the parts.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_split_cli_support::Options;

use crate::folder::Files;
use crate::{Fallible, bundle, glue, imports, locations, order, panics, tools};

/// The names that Trunk gives the same two files.
const GLUE: &str = "guesswork.js";
const MAIN: &str = "guesswork_bg.wasm";

const WASM_OPT_FLAGS: [&str; 13] = [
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

/// The names of the splitter's modules that each part needs, by the part's name.
type Needs = HashMap<String, Vec<String>>;

/// The app, ready to be served.
pub struct App {
    pub files: Files,
    /// The names of the parts, each of which is the file `NAME.wasm`.
    pub parts: Vec<String>,
}

/// Splits the binary at `linked`. `scratch` is left with each wasm before wasm-opt, with its names.
pub fn split(linked: &Path, scratch: &Path) -> Fallible<App> {
    let mut binary =
        fs::read(linked).map_err(|error| format!("cannot read {}: {error}", linked.display()))?;
    locations::blank(&mut binary)?;
    if scratch.exists() {
        fs::remove_dir_all(scratch)?;
    }
    let unbound = scratch.join("guesswork.wasm");
    let needs = cut(&binary, scratch, &unbound)?;
    bind(&unbound, scratch)?;

    let wasm_opt = tools::wasm_opt()?;
    let mut files =
        pack_parts(&needs, |module| optimise(&wasm_opt, &scratch.join(format!("{module}.wasm"))))?;
    let mut parts: Vec<String> = needs.into_keys().collect();
    parts.sort();
    let main = optimise(&wasm_opt, &scratch.join(MAIN))?;
    let (main, script) = imports::shorten(&main, &fs::read_to_string(scratch.join(GLUE))?)?;
    files.extend([(MAIN.into(), main), (GLUE.into(), glue::finish(&script)?)]);
    Ok(App { files, parts })
}

/// Writes the main wasm to `main`, and the rest beside it.
fn cut(binary: &[u8], scratch: &Path, main: &Path) -> Fallible<Needs> {
    let mut options = Options::new(binary);
    options.output_dir = scratch;
    options.main_out_path = main;
    // The splitter writes loaders under this name too. They have no time-out, so ours replace them.
    options.link_name = glue::LOADERS_MODULE;
    Ok(wasm_split_cli_support::transform(options)?.prefetch_map)
}

/// One file for each part. `finish` gives a module's final bytes.
fn pack_parts(needs: &Needs, finish: impl Fn(&str) -> Fallible<Vec<u8>>) -> Fallible<Files> {
    let names: BTreeSet<&String> = needs.values().flatten().collect();
    let modules = names.into_iter().map(|name| Ok((name, finish(name)?))).collect::<Fallible<Vec<_>>>()?;
    let pack = |(part, needed): (&String, &Vec<String>)| {
        let (mut own, mut shared) = (None, Vec::new());
        for (number, (name, module)) in (0..).zip(&modules) {
            if **name == format!("split_{part}") {
                own = Some(module.clone());
            } else if needed.contains(name) {
                shared.push((number, module.as_slice()));
            }
        }
        (format!("{part}.wasm"), bundle::pack(own, &shared))
    };
    Ok(needs.iter().map(pack).collect())
}

fn bind(main: &Path, scratch: &Path) -> Fallible<()> {
    // The parts share the main wasm's table and stack pointer, which wasm-bindgen would otherwise hide.
    let flags =
        ["--keep-lld-exports", "--target=no-modules", "--no-demangle", "--no-typescript", "--out-dir"];
    tools::run(Command::new(tools::wasm_bindgen()?).args(flags).arg(scratch).arg(main))
}

fn optimise(wasm_opt: &Path, wasm: &Path) -> Fallible<Vec<u8>> {
    let optimised = wasm.with_extension("optimised");
    fs::write(&optimised, panics::trap_at_once(&fs::read(wasm)?)?)?;
    tools::run(Command::new(wasm_opt).arg(&optimised).args(WASM_OPT_FLAGS).arg("--output").arg(&optimised))?;
    order::by_likeness(&fs::read(optimised)?)
}
