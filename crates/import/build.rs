//! Gathers every English word that the packs use, by which the reader knows an English list.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut words = BTreeSet::new();
    for pack in fs::read_dir("../../assets/words")?.chain(fs::read_dir("../../assets/packs")?) {
        let path = pack?.path();
        if path.extension().is_some_and(|extension| extension == "tsv") {
            println!("cargo::rerun-if-changed={}", path.display());
            let text = fs::read_to_string(path)?.to_ascii_lowercase();
            words.extend(text.split(|c: char| !c.is_ascii_alphabetic()).map(str::to_owned));
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("english.txt"), Vec::from_iter(words).join("\n"))
}
