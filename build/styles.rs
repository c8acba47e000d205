//! Writes the files of `styles/` for `styled!`: minified if Trunk is building, and otherwise as they are.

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
            let css = fs::read_to_string(&path)?;
            #[cfg(feature = "minify-styles")]
            let css = minified(&css).map_err(|error| format!("{}: {error}", path.display()))?;
            write_output(&path, &css)?;
        }
    }
    Ok(())
}

#[cfg(feature = "minify-styles")]
fn minified(css: &str) -> Result<String, Failure> {
    use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
    use lightningcss::targets::Browsers;

    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    // As in docs/browsers.md.
    let oldest = Browsers {
        chrome: version(108, 0),
        firefox: version(121, 0),
        safari: version(16, 4),
        samsung: version(21, 0),
        ..Browsers::default()
    };
    let sheet = StyleSheet::parse(css, ParserOptions::default()).map_err(|error| error.to_string())?;
    Ok(sheet
        .to_css(PrinterOptions { minify: true, targets: oldest.into(), ..PrinterOptions::default() })?
        .code)
}
