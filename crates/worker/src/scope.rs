//! A Web Worker's side of its conversation with the page.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Calls `answer` with each message from the page, for as long as the worker lives.
pub fn serve(mut answer: impl FnMut(&[u8]) + 'static) {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        answer(&Uint8Array::new(&event.data()).to_vec());
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    // Messages that arrive while the wasm loads are lost, so the page waits for this empty one.
    reply(&[]);
}

/// Sends `message` to the page. A long job may reply many times.
pub fn reply(message: &[u8]) {
    scope().post_message(&Uint8Array::from(message)).unwrap_throw();
}

/// Runs `job` from JavaScript, which can catch a trap as Rust cannot. After one, the worker is unfit for more
/// work: what `job` held is never freed.
pub fn catch_trap(job: impl FnOnce() + 'static) -> Result<(), JsValue> {
    Closure::once_into_js(job).unchecked_into::<Function>().call0(&JsValue::NULL)?;
    Ok(())
}
