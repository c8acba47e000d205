//! Hooks, and small helpers for wiring events to state.

mod packs;
mod worker;

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

pub use packs::{Packs, use_packs};
pub use worker::{use_coach, use_list_worker};

use super::store;
use crate::browser::storage;
use crate::formats::save::Saved;

/// Runs `effect` when `deps` change, and keeps what it returns, such as a listener, until they next do.
#[hook]
pub fn use_effect_keeping<D, K, F>(deps: D, effect: F)
where
    D: PartialEq + 'static,
    K: 'static,
    F: FnOnce() -> K + 'static,
{
    use_boxed_effect(deps, Box::new(|| Box::new(effect())));
}

/// Boxed, so that Yew's effect code is compiled once for each type of `deps`, not for each caller.
#[hook]
fn use_boxed_effect<D>(deps: D, effect: Box<dyn FnOnce() -> Box<dyn Any>>)
where
    D: PartialEq + 'static,
{
    use_effect_with(deps, move |_| {
        let kept = effect();
        move || drop(kept)
    });
}

/// As [`use_effect_keeping`], but during the render. On a slow device Yew lets the browser paint and
/// take input before effects run, and a move that is on screen must be saved, and a key heard.
#[hook]
pub fn use_during_render<D, K, F>(deps: D, effect: F)
where
    D: PartialEq + 'static,
    K: 'static,
    F: FnOnce() -> K,
{
    let mut effect = Some(effect);
    use_kept(deps, &mut || Box::new(effect.take().map(|effect| effect())));
}

#[hook]
fn use_kept<D>(deps: D, make: &mut dyn FnMut() -> Box<dyn Any>)
where
    D: PartialEq + 'static,
{
    use_memo(deps, |_| make());
}

/// As `deps`, it runs an effect after every render.
pub struct EveryRender;

impl PartialEq for EveryRender {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The latest result of `load`, which runs again when `version` changes; `None` until the first.
#[hook]
pub fn use_loaded<T, F>(version: usize, load: F) -> Option<Rc<T>>
where
    T: 'static,
    F: Future<Output = T> + 'static,
{
    let load: Pin<Box<dyn Future<Output = Rc<dyn Any>>>> =
        Box::pin(async { Rc::new(load.await) as Rc<dyn Any> });
    use_loaded_any(version, load).and_then(|loaded| loaded.downcast().ok())
}

#[hook]
fn use_loaded_any(version: usize, load: Pin<Box<dyn Future<Output = Rc<dyn Any>>>>) -> Option<Rc<dyn Any>> {
    let loaded = use_state(|| None);
    let setter = loaded.setter();
    use_effect_keeping(version, move || {
        let wanted = Rc::new(());
        let still_wanted = Rc::downgrade(&wanted);
        spawn_local(async move {
            let value = load.await;
            if still_wanted.strong_count() > 0 {
                setter.set(Some(value));
            }
        });
        wanted
    });
    (*loaded).clone()
}

/// Calls `on_saved` with what is saved under `key`, whenever another tab may have changed it.
#[hook]
pub fn use_other_tabs<T>(key: String, on_saved: Callback<T>)
where
    T: Saved + 'static,
{
    use_effect_keeping(key.clone(), move || {
        storage::on_change(Rc::new(move || {
            store::load(&key).into_iter().for_each(|saved| on_saved.emit(saved))
        }))
    });
}

/// A number that starts at 0, and a callback that adds 1: a `version` for things that load again.
#[hook]
pub fn use_counter() -> (usize, Callback<()>) {
    let count = use_ref(|| Cell::new(0));
    let update = use_force_update();
    let current = count.get();
    let add_one = move |()| {
        count.set(count.get() + 1);
        update.force_update();
    };
    (current, add_one.into())
}

/// A callback that dispatches `action`.
pub fn sends<S: Reducible + 'static>(state: &UseReducerHandle<S>, action: S::Action) -> Callback<()>
where
    S::Action: Clone,
{
    let state = state.dispatcher();
    Callback::from(move |()| state.dispatch(action.clone()))
}

/// A callback that makes an action of its argument, and dispatches it.
pub fn maps<S: Reducible + 'static, T>(
    state: &UseReducerHandle<S>,
    action: impl Fn(T) -> S::Action + 'static,
) -> Callback<T> {
    let state = state.dispatcher();
    Callback::from(move |value| state.dispatch(action(value)))
}

/// A callback that sets `state` to `value`.
pub fn sets<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    let state = state.setter();
    Callback::from(move |()| state.set(value.clone()))
}
