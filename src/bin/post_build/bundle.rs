//! Packs all that a part needs into one file.
//!
//! The splitter makes a module for each set of parts that share code, and most of them are tiny. A part's
//! file carries a copy of each one that it needs, so it is one request however many parts there are.

use wasm_encoder::{CustomSection, Module, Section};

/// `loader.js` looks for custom sections of this name.
const SECTION_NAME: &str = "shared";

/// The part's own module, if it has one, with a section for each shared module: its number, and then itself.
/// By the number, the page links a shared module only once.
pub fn pack(own: Option<Vec<u8>>, shared: &[(u16, &[u8])]) -> Vec<u8> {
    let mut file = own.unwrap_or_else(|| Module::new().finish());
    for (number, module) in shared {
        let data = [&number.to_be_bytes(), *module].concat();
        CustomSection { name: SECTION_NAME.into(), data: data.into() }.append_to(&mut file);
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_with_no_code_of_its_own_is_still_a_module() {
        assert_eq!(pack(None, &[(258, b"abc")]), b"\0asm\x01\0\0\0\0\x0c\x06shared\x01\x02abc");
    }
}
