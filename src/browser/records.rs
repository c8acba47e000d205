//! Values that pile up, such as finished games: IndexedDB, one record for each key.
//!
//! One record each means that tabs cannot overwrite one another's work, and that a guess never
//! pays for the size of the history.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::settled;
use super::storage::{self, NotSaved};

const DATABASE: &str = "guesswork";
const STORE: &str = "records";

/// A record waits in `localStorage` until the database has it, so closing the tab cannot lose it.
const WAITING: &str = "waiting/";

thread_local! {
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// A database that has never opened is blocked, and so holds nothing that could be missed.
    static HAS_OPENED: Cell<bool> = const { Cell::new(false) };
}

/// The database exists, and did not do what it was asked.
#[derive(Debug)]
pub struct NotAnswering;

fn unless_blocked<T: Default>(answer: Option<T>) -> Result<T, NotAnswering> {
    answer.or_else(|| (!HAS_OPENED.get()).then(T::default)).ok_or(NotAnswering)
}

fn open() -> Option<Promise> {
    let request = gloo::utils::window().indexed_db().ok()??.open_with_u32(DATABASE, 1).ok()?;
    let upgrading = request.clone();
    let create = Closure::once_into_js(move || {
        let _ =
            upgrading.result().and_then(|database| IdbDatabase::from(database).create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Some(completion(&request))
}

/// Resolves to the request's `success` event.
fn completion(request: &IdbRequest) -> Promise {
    Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
}

async fn result(completion: Promise) -> Option<wasm_bindgen::JsValue> {
    let success = web_sys::Event::from(settled(Ok(completion)).await?);
    success.target()?.unchecked_into::<IdbRequest>().result().ok()
}

async fn store(mode: IdbTransactionMode) -> Option<IdbObjectStore> {
    // Safari closes the connection of a page that has been in the background, so open it once more.
    for _ in 0..2 {
        let opening = OPENING.take().or_else(open)?;
        OPENING.set(Some(opening.clone()));
        let database = result(opening).await.inspect(|_| HAS_OPENED.set(true)).map(IdbDatabase::from);
        match database.and_then(|database| database.transaction_with_str_and_mode(STORE, mode).ok()) {
            Some(transaction) => return transaction.object_store(STORE).ok(),
            None => OPENING.set(None),
        }
    }
    None
}

/// Makes all of `change` or none of it.
async fn commit(change: &dyn Fn(&IdbObjectStore) -> Option<()>) -> Option<()> {
    let store = store(IdbTransactionMode::Readwrite).await?;
    let transaction = store.transaction();
    if change(&store).is_none() {
        let _ = transaction.abort();
        return None;
    }
    let completion = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    settled(Ok(completion)).await.map(drop)
}

/// Stores every record, or none.
pub async fn put_all(records: &[(String, String)]) -> Result<(), NotSaved> {
    let put = |store: &IdbObjectStore, (key, value): &(String, String)| {
        store.put_with_key(&value.into(), &key.into())
    };
    commit(&|store| records.iter().try_for_each(|record| put(store, record).ok().map(drop)))
        .await
        .ok_or(NotSaved)
}

/// Stores one record. It can be read back as soon as this is called, before the future is awaited.
pub fn put(key: String, value: String) -> impl Future<Output = Result<(), NotSaved>> {
    let waiting = [WAITING, &key].concat();
    let kept = storage::set(&waiting, &value);
    async move { put_all(&[(key, value)]).await.map(|()| storage::remove(&waiting)).or(kept) }
}

/// The values of the records whose keys start with `prefix`.
pub async fn get_all(prefix: &str) -> Result<Vec<String>, NotAnswering> {
    let mut still_waiting = Vec::new();
    for key in storage::keys(&[WAITING, prefix].concat()) {
        let Some(value) = storage::get(&key) else { continue };
        match put_all(&[(key[WAITING.len()..].to_owned(), value.clone())]).await {
            Ok(()) => storage::remove(&key),
            Err(NotSaved) => still_waiting.push(value),
        }
    }
    let mut values = unless_blocked(stored(prefix).await)?;
    for value in still_waiting {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    Ok(values)
}

async fn stored(prefix: &str) -> Option<Vec<String>> {
    let request =
        store(IdbTransactionMode::Readonly).await?.get_all_with_key(&*starting_with(prefix)?).ok()?;
    let values = Array::from(&result(completion(&request)).await?);
    Some(values.iter().map(|value| value.as_string().unwrap_or_default()).collect())
}

/// Removes the records whose keys start with `prefix`.
pub async fn remove_all(prefix: &str) -> Result<(), NotAnswering> {
    storage::keys(&[WAITING, prefix].concat()).iter().for_each(|key| storage::remove(key));
    unless_blocked(commit(&|store| store.delete(&*starting_with(prefix)?).ok().map(drop)).await)
}

fn starting_with(prefix: &str) -> Option<IdbKeyRange> {
    IdbKeyRange::bound(&prefix.into(), &[prefix, "\u{ffff}"].concat().into()).ok()
}
