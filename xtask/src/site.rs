//! Turns what Trunk built into a site that can be cached without ever mixing two builds.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::digest;
use crate::folder::Files;
use crate::page::Page;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// Only chat apps fetch it, so it is not kept for offline use.
const PREVIEW: &str = "icons/preview.png";
/// Few people need the files whose paths hold one of these, so each is kept for offline use only once it is used.
const STORED_ON_FIRST_USE: &[&str] =
    &["/list_worker", "/books/", "/words/ko/", "alphabets.", "upgrade.", "icons/icon-", "icons/maskable-"];

/// What a release adds to the page.
#[derive(Default)]
pub struct Additions {
    pub files_by_part: BTreeMap<String, Vec<String>>,
    pub parts_by_address: BTreeMap<String, Vec<&'static str>>,
    /// The selector as plain HTML.
    pub selector: String,
    /// The site's public address, where that is known.
    pub site_url: Option<String>,
}

/// The finished site.
pub fn finish(mut files: Files, additions: &Additions) -> Result<Files, String> {
    let html = files.remove(PAGE).and_then(|html| String::from_utf8(html).ok());
    let mut page = Page { html: html.ok_or("the build has no index.html in UTF-8")? };
    page.replace_element("plain-selector", &additions.selector)?;
    page.add_meta("name", "guesswork-parts", &describe_parts(additions))?;

    let (lazy, eager): (Files, Files) = files.into_iter().partition(|(path, _)| is_lazy(path, &page));
    let mut files = name_for_content(eager, &mut page);
    let folder = format!("files.{}", digest::name_of_all(&lazy));
    files.extend(lazy.into_iter().map(|(path, content)| (format!("{folder}/{path}"), content)));
    page.set_meta("name", "guesswork-files", &format!("./{folder}/"))?;

    if let Some(url) = &additions.site_url {
        page.set_meta("property", "og:image", &format!("{}/{PREVIEW}", url.trim_end_matches('/')))?;
    }
    if !page.reloads_itself() {
        page.add_meta("http-equiv", "Content-Security-Policy", &page.policy())?;
        add_service_worker(&mut files, &mut page)?;
    }
    files.insert(PAGE.into(), page.html.into());
    Ok(files)
}

/// `Parts` in `loader.js`.
fn describe_parts(additions: &Additions) -> String {
    let names = additions.files_by_part.values().flatten();
    let files: BTreeSet<String> = names.map(|name| format!("./{name}")).collect();
    json!({ "files": files, "byAddress": additions.parts_by_address }).to_string()
}

/// Whatever the page does not link to, the app fetches later.
fn is_lazy(path: &str, page: &Page) -> bool {
    // The manifest names icons.
    !(page.links_to(path) || path.starts_with("icons/") || is_for_host(path))
}

/// Files such as `CNAME` and `.nojekyll`, which a host reads and may not serve.
fn is_for_host(path: &str) -> bool {
    std::path::Path::new(path).extension().is_none() && !path.contains('/')
}

/// Renames the page's code and styles. Trunk's own hash is off, because it is taken before wasm-bindgen,
/// wasm-opt and the minifier run, so two builds could give one name to different bytes.
fn name_for_content(files: Files, page: &mut Page) -> Files {
    let mut renamed = Files::new();
    for (path, content) in files {
        let new_path = match path.rsplit_once('.') {
            Some((stem, extension @ ("css" | "js" | "wasm"))) if !stem.contains('/') => {
                format!("{}.{}.{extension}", stem.trim_end_matches("_bg"), digest::name(&content))
            }
            _ => path.clone(),
        };
        page.html = page.html.replace(&format!("/{path}"), &format!("/{new_path}"));
        renamed.insert(new_path, content);
    }
    renamed
}

fn add_service_worker(files: &mut Files, page: &mut Page) -> Result<(), String> {
    let mut at_once = BTreeMap::new();
    let mut on_first_use = BTreeMap::new();
    for (path, content) in files.iter() {
        if STORED_ON_FIRST_USE.iter().any(|name| path.contains(name)) {
            on_first_use.insert(path, digest::integrity(content));
        } else if path != PREVIEW && !is_for_host(path) {
            at_once.insert(path, digest::integrity(content));
        }
    }
    let code = include_str!("../../assets/service-worker/sw.js");
    let id = digest::name([&digest::name_of_all(files), &page.html, code].concat().as_bytes());
    let build = json!({ "id": id, "files": at_once, "onFirstUse": on_first_use });
    let script = format!("const BUILD = {build:#};\n\n{code}");
    files.insert(SERVICE_WORKER.into(), script.into());
    page.add_meta("name", "guesswork-build", &id)?;
    page.add_meta("name", "guesswork-saves", &guesswork_storage::line::VERSION.to_string())?;
    page.add_meta("name", "guesswork-service-worker", SERVICE_WORKER)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "<meta charset=utf-8><meta content=./ name=guesswork-files>\
        <meta content=./icons/preview.png property=og:image><link href=./app_bg.wasm>\
        <plain-selector></plain-selector>";

    fn staged(changes: &[(&str, &str)]) -> Files {
        let usual = [(PAGE, HEAD), ("app_bg.wasm", "abc"), ("words/a.tsv", "cat"), ("icons/a.png", "")];
        usual.iter().chain(changes).map(|&(path, content)| (path.into(), content.into())).collect()
    }

    fn text(files: &Files, path: &str) -> String {
        String::from_utf8(files[path].clone()).unwrap()
    }

    fn pack_path(files: &Files) -> &str {
        files.keys().find(|path| path.ends_with("words/a.tsv")).unwrap()
    }

    #[test]
    fn code_is_named_for_its_final_bytes() {
        let site = finish(staged(&[]), &Additions::default()).unwrap();
        // SHA-256 of "abc", from FIPS 180.
        assert_eq!(site["app.ba7816bf8f01cfea.wasm"], b"abc");
        assert!(text(&site, PAGE).contains("<link href=./app.ba7816bf8f01cfea.wasm>"));
    }

    #[test]
    fn the_page_names_each_parts_file_and_the_service_worker_keeps_it() {
        let files_by_part = [("play".into(), vec!["play.wasm".into()])].into();
        let additions = Additions { files_by_part, ..Additions::default() };
        let site = finish(staged(&[("play.wasm", "abc")]), &additions).unwrap();
        let name = "play.ba7816bf8f01cfea.wasm";
        assert!(text(&site, PAGE).contains(&format!("&quot;files&quot;:[&quot;./{name}&quot;]")));
        assert!(site.contains_key(name) && text(&site, SERVICE_WORKER).contains(name));
    }

    #[test]
    fn lazy_files_move_to_the_folder_that_the_page_names() {
        let site = finish(staged(&[("CNAME", "")]), &Additions::default()).unwrap();
        let folder = pack_path(&site).strip_suffix("words/a.tsv").unwrap();
        assert!(folder.starts_with("files."));
        assert!(text(&site, PAGE).contains(&format!(r#"name="guesswork-files" content="./{folder}""#)));
        assert!(site.contains_key("icons/a.png") && site.contains_key("CNAME"));
    }

    #[test]
    fn the_file_reader_is_stored_on_first_use_and_the_preview_never() {
        let site =
            finish(staged(&[("list_worker_bg.wasm", ""), (PREVIEW, "")]), &Additions::default()).unwrap();
        let script = text(&site, SERVICE_WORKER);
        let (at_once, on_first_use) = script.split_once(r#""onFirstUse""#).unwrap();
        assert!(at_once.contains("words/a.tsv") && !at_once.contains("list_worker"));
        assert!(on_first_use.contains("list_worker_bg.wasm"));
        assert!(!script.contains(PREVIEW));
    }

    #[test]
    fn the_korean_pack_and_the_coachs_books_are_stored_on_first_use() {
        for path in ["words/ko/a.tsv", "books/a.tsv"] {
            let site = finish(staged(&[(path, "abc")]), &Additions::default()).unwrap();
            let script = text(&site, SERVICE_WORKER);
            let (at_once, on_first_use) = script.split_once(r#""onFirstUse""#).unwrap();
            assert!(!at_once.contains(path) && on_first_use.contains(path));
        }
    }

    #[test]
    fn the_upgrade_is_stored_on_first_use() {
        let site = finish(
            staged(&[("upgrade.wasm", "abc")]),
            &Additions {
                files_by_part: [("upgrade".into(), vec!["upgrade.wasm".into()])].into(),
                ..Additions::default()
            },
        );
        let script = text(&site.unwrap(), SERVICE_WORKER);
        let (at_once, on_first_use) = script.split_once(r#""onFirstUse""#).unwrap();
        assert!(!at_once.contains("upgrade") && on_first_use.contains("upgrade.ba7816bf8f01cfea.wasm"));
    }

    #[test]
    fn the_lazy_folder_changes_only_with_its_content() {
        let path_after =
            |changes| pack_path(&finish(staged(changes), &Additions::default()).unwrap()).to_owned();
        assert_eq!(path_after(&[]), path_after(&[("app_bg.wasm", "new")]));
        assert_ne!(path_after(&[]), path_after(&[("words/a.tsv", "dog")]));
    }

    #[test]
    fn a_change_to_the_page_alone_changes_the_service_worker() {
        let worker_after =
            |html| text(&finish(staged(&[(PAGE, html)]), &Additions::default()).unwrap(), SERVICE_WORKER);
        let longer = format!("{HEAD}<p>");
        assert_ne!(worker_after(HEAD), worker_after(&longer));
    }

    #[test]
    fn the_preview_image_is_absolute_when_the_address_is_known() {
        let additions =
            Additions { site_url: Some("https://example.org/game/".into()), ..Additions::default() };
        let site = finish(staged(&[]), &additions).unwrap();
        assert!(text(&site, PAGE).contains(r#"content="https://example.org/game/icons/preview.png""#));
    }

    #[test]
    fn trunk_serve_gets_no_policy_or_service_worker() {
        let served = format!("{HEAD}<script>'{{{{__TRUNK_ADDRESS__}}}}'</script>");
        let site = finish(staged(&[(PAGE, &served)]), &Additions::default()).unwrap();
        assert!(!site.contains_key(SERVICE_WORKER));
        assert!(!text(&site, PAGE).contains("Content-Security-Policy"));
    }

    #[test]
    fn a_page_that_cannot_find_its_files_is_refused() {
        let error =
            finish(staged(&[(PAGE, &HEAD.replace("guesswork-files", "other"))]), &Additions::default())
                .unwrap_err();
        assert_eq!(error, "index.html has no <meta> for guesswork-files");
    }
}
