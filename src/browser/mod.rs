//! The only place that touches storage, the clock, entropy, the location, files, speech and workers.

#[cfg(feature = "web")]
pub mod clock;
#[cfg(feature = "web")]
pub mod files;
#[cfg(feature = "web")]
pub mod focus;
pub mod inside_worker;
#[cfg(feature = "web")]
pub mod keyboard;
#[cfg(feature = "web")]
pub mod keystroke;
#[cfg(feature = "web")]
pub mod location;
#[cfg(feature = "web")]
pub mod page;
#[cfg(feature = "web")]
pub mod random;
#[cfg(feature = "web")]
pub mod records;
#[cfg(feature = "web")]
pub mod scroll;
#[cfg(feature = "web")]
pub mod sharing;
#[cfg(feature = "web")]
pub mod speech;
#[cfg(feature = "web")]
pub mod storage;
#[cfg(feature = "web")]
pub mod worker;

#[cfg(feature = "web")]
use wasm_bindgen::JsValue;

/// Whether this browser has the feature `name` on `object`.
#[cfg(feature = "web")]
fn has(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|feature| feature.is_truthy())
}

/// What a promise gave, or `None` if making it threw or it was rejected.
#[cfg(feature = "web")]
async fn settled(promise: Result<js_sys::Promise, JsValue>) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise.ok()?).await.ok()
}
