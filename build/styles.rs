//! Writes the files of `styles/` for `styled!`, without their comments and indents.

use std::fs;
use std::path::Path;

use crate::{Failure, write_output};

const FOLDER: &str = "styles";

pub fn write() -> Result<(), Failure> {
    println!("cargo::rerun-if-changed={FOLDER}");
    write_folder(Path::new(FOLDER))
}

fn write_folder(folder: &Path) -> Result<(), Failure> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            write_folder(&path)?;
        } else if path.extension().is_some_and(|ending| ending == "css") {
            write_output(&path, &on_one_line(&without_comments(&fs::read_to_string(&path)?)))?;
        }
    }
    Ok(())
}

fn without_comments(mut css: &str) -> String {
    let mut kept = String::new();
    while let Some((before, comment)) = css.split_once("/*") {
        kept += before;
        css = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    kept + css
}

fn on_one_line(css: &str) -> String {
    let mut joined = String::new();
    for line in css.lines().map(str::trim).filter(|line| !line.is_empty()) {
        joined += line;
        // Anywhere else, a line break may part two words.
        if !line.ends_with(['{', '}', ';', ',']) {
            joined.push(' ');
        }
    }
    joined
}
