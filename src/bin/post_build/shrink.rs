//! Shrinks wasm-bindgen's output, which Trunk's minifier gives up on.
//!
//! Each import is named with a 16-digit hash, once in the wasm and once in its JavaScript glue.
//! Hashes do not compress, so numbering the imports takes several kilobytes off the first download.

use crate::digest;
use crate::folder::Files;
use crate::page::Page;

const HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION_IMPORT: u8 = 0;

/// Shrinks each `NAME_bg.wasm` together with its `NAME.js`. A pair of any other shape is left alone.
pub fn shrink_all(files: &mut Files, page: &mut Page) {
    let stems: Vec<String> =
        files.keys().filter_map(|path| Some(path.strip_suffix("_bg.wasm")?.into())).collect();
    for stem in stems {
        let paths = [format!("{stem}_bg.wasm"), format!("{stem}.js")];
        let glue = files.get(&paths[1]).and_then(|glue| str::from_utf8(glue).ok());
        let Some((wasm, glue)) = glue.and_then(|glue| shrink(&files[&paths[0]], glue)) else { continue };
        for (path, content) in paths.into_iter().zip([wasm, glue.into_bytes()]) {
            page.0 = page.0.replace(&digest::integrity(&files[&path]), &digest::integrity(&content));
            files.insert(path, content);
        }
    }
}

fn shrink(wasm: &[u8], glue: &str) -> Option<(Vec<u8>, String)> {
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    let mut glue = glue.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n");
    let (header, mut sections) = wasm.split_at_checked(HEADER_LENGTH)?;
    let mut shrunk = header.to_vec();
    while let Some(&id) = sections.split_off_first() {
        let section = read_bytes(&mut sections)?;
        shrunk.push(id);
        match id {
            IMPORT_SECTION => write_bytes(&mut shrunk, &number_imports(section, &mut glue)?),
            _ => write_bytes(&mut shrunk, section),
        }
    }
    Some((shrunk, glue))
}

fn number_imports(mut section: &[u8], glue: &mut String) -> Option<Vec<u8>> {
    let count = read_number(&mut section)?;
    let mut numbered = Vec::new();
    write_number(&mut numbered, count);
    for index in 0..count {
        let (module, name) = (read_bytes(&mut section)?, str::from_utf8(read_bytes(&mut section)?).ok()?);
        section.split_off_first().filter(|&&kind| kind == FUNCTION_IMPORT)?;
        let (definition, short) = (format!("\n{name}: function"), format!("${index}"));
        *glue =
            glue.contains(&definition).then(|| glue.replace(&definition, &format!("\n{short}: function")))?;
        write_bytes(&mut numbered, module);
        write_bytes(&mut numbered, short.as_bytes());
        numbered.push(FUNCTION_IMPORT);
        write_number(&mut numbered, read_number(&mut section)?);
    }
    Some(numbered)
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}

fn read_bytes<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = usize::try_from(read_number(bytes)?).ok()?;
    bytes.split_off(..length)
}

fn write_number(out: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(out, number).expect("a Vec takes every write");
}

fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    write_number(out, bytes.len() as u64);
    out.extend(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One function type, and the import `m.__wbg_f` of that type.
    const WASM: &[u8] = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x0d\x01\x01m\x07__wbg_f\0\0";
    const GLUE: &str = "m = {\n    // A comment.\n\n    __wbg_f: function() {},\n}";

    #[test]
    fn an_import_gets_one_new_name_in_both_files_and_the_page_their_new_digests() {
        let mut files: Files = [("a_bg.wasm".into(), WASM.into()), ("a.js".into(), GLUE.into())].into();
        let mut page = Page(digest::integrity(WASM));
        shrink_all(&mut files, &mut page);
        assert_eq!(files["a_bg.wasm"], b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x08\x01\x01m\x02$0\0\0");
        assert_eq!(files["a.js"], b"m = {\n$0: function() {},\n}");
        assert_eq!(page.0, digest::integrity(&files["a_bg.wasm"]));
    }

    #[test]
    fn glue_that_does_not_define_an_import_is_left_alone() {
        assert_eq!(shrink(WASM, "m = { __wbg_f() {} }"), None);
    }
}
