//! Teachers' lists: reading, exporting and sharing them.
#![cfg(not(target_arch = "wasm32"))]

mod choices;
mod columns;
mod encodings;
mod entries;
mod export;
mod fuzz;
mod kinds;
mod languages;
mod latin;
mod layouts;
mod lookalikes;
mod margins;
mod refusals;
mod rolls;
mod samples;
mod sections;
mod support;
mod word_files;
mod workbooks;
