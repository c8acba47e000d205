// Shows that the check of imports can fail, and when.

import assert from "node:assert/strict";
import { test } from "node:test";
import { breaches } from "./imports.js";

const FOLDERS = ["engine", "solver", "formats", "i18n", "state", "browser", "store", "ui", "ui/boards", "ui/parts"];

/** The breaches in a crate of empty layers and these files. @param {Record<string, string>} files */
const check = (files) => breaches({ ...Object.fromEntries(FOLDERS.map((name) => [`${name}/mod.rs`, ""])), ...files });

test("an import against the direction is found, however it is written", () => {
  for (const source of [
    "use crate::state::Game;",
    "use crate::{engine::{Code, Score}, state::{self as reducers}};",
    "use super::super::state::Game;",
    'fn f() { let quote = \'"\'; crate::state::Game("") }',
    "mod tests { use super::super::super::state; }",
  ]) {
    assert.deepEqual(check({ "formats/save.rs": source }), ["formats/save.rs: formats may not name state"], source);
  }
});

test("imports along the direction, comments and strings are left alone", () => {
  const source = 'use crate::engine::Code; use super::ui; // crate::ui\nconst A: &str = "yew::html";';
  assert.deepEqual(check({ "formats/save.rs": source }), []);
});

test("only the layers that run in a browser name its crates", () => {
  for (const source of ["use web_sys::Window;", "use ::js_sys::Date;", "use gloo as g;", "#[wasm_bindgen::a]"]) {
    assert.equal(check({ "solver/search.rs": source }).length, 1, source);
    assert.deepEqual(check({ "browser/clock.rs": source, "store/slots.rs": source, "ui/app.rs": source }), [], source);
  }
});

test("state takes Reducible from Yew, and nothing else", () => {
  assert.deepEqual(check({ "state/game.rs": "use yew::{Reducible, html};" }), ["state/game.rs: state may not name yew::html"]);
});

test("store knows neither Yew, nor a component, nor a sentence", () => {
  for (const source of ["use yew::Reducible;", "use crate::ui::parts;", "use crate::i18n::Lang;"]) {
    assert.equal(check({ "store/slots.rs": source }).length, 1, source);
  }
});

test("inside ui, imports point down", () => {
  assert.deepEqual(check({ "ui/boards/hangman.rs": "use crate::ui::parts::button;" }), []);
  for (const source of ["use super::super::boards::Board;", "use crate::ui; fn f() { ui::boards::draw() }"]) {
    assert.deepEqual(check({ "ui/parts/sheet.rs": source }), ["ui/parts/sheet.rs: ui::parts may not name ui::boards"]);
  }
});

test("a new module at the top, or in ui, must be given a place", () => {
  for (const file of ["util.rs", "ui/util.rs"]) assert.match(check({ [file]: "" })[0], /util.rs is in no layer/);
});

test("a cycle between siblings is found at any depth, with the files that make it", () => {
  const files = {
    "solver/book/mod.rs": "",
    "solver/book/naming.rs": "use crate::solver::coach::Coach;",
    "solver/coach.rs": "use super::search::Search;",
    "solver/search.rs": "use super::book;",
  };
  assert.deepEqual(check(files), [
    "a cycle: solver::book (solver/book/naming.rs) → solver::coach (solver/coach.rs) → solver::search (solver/search.rs) → solver::book",
  ]);
  assert.deepEqual(check({ ...files, "solver/search.rs": "" }), []);
});

test("a name that the parent re-exports counts as its sibling's, and the parent's own names do not", () => {
  const files = {
    "engine/mod.rs": "pub use rules::{Rules, Size as Length}; pub use code::Code; pub enum Outcome {}",
    "engine/rules.rs": "use super::{Code, Outcome};",
  };
  assert.match(check({ ...files, "engine/code.rs": "use super::Length;" })[0], /^a cycle: engine::rules/);
  assert.deepEqual(check({ ...files, "engine/code.rs": "use super::Outcome; mod tests { use super::Length; }" }), []);
});
