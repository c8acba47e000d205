//! Routes, links, saves, backups and packs: whatever a release writes, every later one must read.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod classroom;
mod fuzz;
#[path = "../support/generators.rs"]
mod generators;
mod later_versions;
mod links;
mod list_identity;
mod matches;
mod packs;
#[path = "../support/rounds.rs"]
mod rounds;
mod routes;
mod samples;
mod saves;
mod version_1;
