//! Downloads a file that lies beside the worker's script, and tells the page of any trouble.

use js_sys::{Error, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The milliseconds after which the page is told of a stall, as for the worker's own download.
const PATIENCE: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    fn fetch(path: &str) -> Promise;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, milliseconds: u32) -> u32;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: u32);

    /// Raises the worker's `error` event in the page.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}

/// `None` if it fails. After a stall is reported the download goes on, so a slow link still gets there.
pub async fn text(path: &str) -> Option<String> {
    let stall = Error::new(&format!("Failed to fetch {path} in time"));
    let on_stall = Closure::<dyn Fn()>::new(move || report_error(&stall));
    let timer = set_timeout(on_stall.as_ref().unchecked_ref(), PATIENCE);
    let text = fetch_text(path).await;
    clear_timeout(timer);
    text
}

/// The page hears this in place of an answer, and offers to try again.
pub fn report_failure(path: &str) {
    report_error(&Error::new(&format!("Failed to fetch {path}")));
}

async fn fetch_text(path: &str) -> Option<String> {
    let response = Response::from(JsFuture::from(fetch(path)).await.ok()?);
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
