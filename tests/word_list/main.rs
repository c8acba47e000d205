//! Teachers' lists: reading, exporting and sharing them.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "importer")]

mod choices;
mod columns;
mod encodings;
mod entries;
mod export;
mod fuzz;
#[path = "../support/generators.rs"]
mod generators;
mod kinds;
mod layouts;
mod links;
mod lookalikes;
mod margins;
mod messages;
mod refusals;
mod samples;
mod sections;
mod support;
mod workbooks;
