// Shows that the check of imports can fail, and when.

import assert from "node:assert/strict";
import { test } from "node:test";
import { breaches } from "./imports.js";

test("an import against the direction is found, however it is written", () => {
  for (const source of [
    "use crate::state::Game;",
    "use crate::{engine::{Code, Score}, state::Game};",
    "use super::super::state::Game;",
    'fn f() { let quote = \'"\'; crate::state::Game("") }',
  ]) {
    assert.equal(breaches("formats/save.rs", source).length, 1, source);
  }
  assert.deepEqual(breaches("engine/mod.rs", "use super::ui;"), ["engine may not name super::ui"]);
});

test("imports along the direction, comments and strings are left alone", () => {
  const source = 'use crate::engine::Code; use super::ui; // crate::ui\nconst A: &str = "yew::html";';
  assert.deepEqual(breaches("formats/save.rs", source), []);
});

test("only ui and browser name the browser's crates", () => {
  for (const source of ["use web_sys::Window;", "use ::js_sys::Date;", "use gloo as g;", "#[wasm_bindgen::a]"]) {
    assert.equal(breaches("solver/search.rs", source).length, 1, source);
    assert.deepEqual(breaches("browser/clock.rs", source), [], source);
  }
});

test("state takes Reducible from Yew, and nothing else", () => {
  assert.deepEqual(breaches("state/game.rs", "use yew::{Reducible, html};"), ["state may not name yew::html"]);
});

test("a new top-level module must be given a place", () => {
  assert.match(breaches("util.rs", "")[0], /util is not a layer/);
});
