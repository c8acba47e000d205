//! Teachers' lists: reading, exporting and sharing them.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "importer")]

mod encodings;
mod export;
mod fuzz;
#[path = "../support/generators.rs"]
mod generators;
mod layouts;
mod links;
mod margins;
mod refusals;
mod samples;
mod support;
mod workbooks;
