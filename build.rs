//! Checks and rates the word packs, minifies the styles, and prepares a release of the page for the hook that splits it.

#[path = "build/categories.rs"]
mod categories;
#[path = "src/words/category_file.rs"]
#[allow(dead_code, reason = "the page reads more of a category than the build does")]
mod category_file;
#[path = "build/graded.rs"]
mod graded;
#[path = "build/misses.rs"]
mod misses;
#[path = "build/styles.rs"]
mod styles;

use std::path::Path;
use std::{env, fs};

use guesswork::engine::hangman::Language;

type Failure = Box<dyn std::error::Error>;

fn main() {
    prepare_split();
    if let Err(failure) = prepare_words().and_then(|()| styles::write()) {
        println!("cargo::error={failure}");
    }
}

fn prepare_words() -> Result<(), Failure> {
    let english = graded::Words::read("words", Language::English)?;
    let korean = graded::Words::read("words/ko", Language::Korean)?;
    categories::write(&english.rater)?;
    graded::write(&english, &korean)
}

/// Writes a file for the page to include.
fn write_output(name: impl AsRef<Path>, text: &str) -> Result<(), Failure> {
    let path = Path::new(&env::var("OUT_DIR")?).join(name);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, text)?)
}

fn prepare_split() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_release && is_wasm && env::var_os("CARGO_FEATURE_SPLIT_ON_RELEASE").is_some() {
        println!("cargo::rustc-cfg=feature=\"split\"");
        // The splitter follows these to learn what each function needs.
        println!("cargo::rustc-link-arg=--emit-relocs");
        // The data follows the stack, and an address below 1 MiB is a byte shorter wherever it is used.
        println!("cargo::rustc-link-arg=-zstack-size={}", 768 * 1024);
    }
}
