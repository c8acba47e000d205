//! Prepares a release of the page for the hook that splits it. For any other build, it does nothing.

use std::env;

fn main() {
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
