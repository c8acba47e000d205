//! Gives the worker's memory a ceiling, which no file can pass, whatever a library makes of it.

const MAX_MEMORY: usize = 256 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--max-memory={MAX_MEMORY}");
    }
}
