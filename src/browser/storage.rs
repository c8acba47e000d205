//! Small values that are needed at once: `localStorage`, or memory where that throws.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Map, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

/// Sites of one owner on GitHub Pages share an origin, and so share storage.
const PREFIX: &str = "guesswork:";

/// The value is kept only until the page closes.
#[derive(Debug)]
pub struct NotSaved;

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

/// What could not be saved. It hangs on the window so as to outlive the hand-over between builds.
fn unsaved() -> Map {
    let (window, name) = (window(), JsValue::from(PREFIX));
    Reflect::get(&window, &name).and_then(JsCast::dyn_into).unwrap_or_else(|_| {
        let unsaved = Map::new();
        let _ = Reflect::set(&window, &name, &unsaved);
        unsaved
    })
}

pub fn get(key: &str) -> Option<String> {
    unsaved().get(&key.into()).as_string().or_else(|| get_saved(key))
}

/// What will still be there on the next visit.
pub fn get_saved(key: &str) -> Option<String> {
    local()?.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set_for_this_visit(key: &str, value: &str) {
    unsaved().set(&key.into(), &value.into());
}

pub fn forget_for_this_visit(key: &str) {
    unsaved().delete(&key.into());
}

pub fn set(key: &str, value: &str) -> Result<(), NotSaved> {
    if local().is_some_and(|local| local.set_item(&[PREFIX, key].concat(), value).is_ok()) {
        forget_for_this_visit(key);
        Ok(())
    } else {
        set_for_this_visit(key, value);
        Err(NotSaved)
    }
}

pub fn remove(key: &str) {
    forget_for_this_visit(key);
    if let Some(local) = local() {
        let _ = local.remove_item(&[PREFIX, key].concat());
    }
}

/// Our keys that start with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        js_sys::Array::from(&unsaved().keys()).iter().filter_map(|key| key.as_string()).collect();
    if let Some(local) = local() {
        let saved = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        keys.extend(saved.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)));
    }
    keys.retain(|key| key.starts_with(prefix));
    keys
}

/// Calls `changed` when another tab may have written. A frozen tab misses events, so waking counts too.
pub fn on_change(changed: std::rc::Rc<dyn Fn()>) -> [EventListener; 2] {
    let woken = changed.clone();
    [
        EventListener::new(&window(), "storage", move |_| changed()),
        EventListener::new(&document(), "visibilitychange", move |_| woken()),
    ]
}

/// Asks the browser not to clear our data when space is short. It may say no.
pub async fn ask_to_persist() -> bool {
    let navigator = window().navigator();
    if !super::has(&navigator, "storage") || !super::has(&navigator.storage(), "persist") {
        return false;
    }
    super::settled(navigator.storage().persist()).await.is_some_and(|granted| granted.is_truthy())
}
