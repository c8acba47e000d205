//! Reads a teacher's classes, and makes their changes. Each change is stored whole or not at all.
//!
//! `now` is in Unix milliseconds. A change outranks what it follows, whatever the clock says.

use std::cmp::Reverse;
use std::slice;

use guesswork_storage::backend::Stored;
use guesswork_storage::{Record, RecordEdit, Store};

use super::class_records::ClassRecords;
use super::gradebook::{Gradebook, Pupil};
use super::name::Name;
use super::records::{Assignment, Class, PupilResult, Regrouping, Sender, class_id};
use super::saved::{id_in, path};
use crate::features::homework::{Homework, Id};
use crate::sorting::sort_by_key;

/// The one that was last added to comes first. No result is read.
pub async fn classes(store: &Store) -> Stored<Vec<Class>> {
    let mut classes: Vec<Class> = store.all().await?;
    sort_by_key(&mut classes, |class| Reverse((class.added, class.roll_saved)));
    Ok(classes)
}

/// `None` if there is no such class. No other class is read.
pub async fn gradebook(store: &Store, class: Id) -> Stored<Option<Gradebook>> {
    Ok(ClassRecords::load(store, class).await?.map(Gradebook::new))
}

/// Keeps a homework that has just been set, and makes its class if that is new.
pub async fn keep_homework(store: &Store, homework: &Homework) -> Stored<()> {
    let edit = store.edit_records().await?;
    ClassRecords::of_homework(homework).merge_into(&edit).await?;
    edit.commit().await?;
    store.ask_to_persist();
    Ok(())
}

/// Replaces the roll, and makes the class if it is new.
pub async fn save_roll(store: &Store, class_name: &str, roll: Vec<Name>, now: u64) -> Stored<()> {
    let edit = store.edit_records().await?;
    let last_saved = find_class(&edit, class_id(class_name)).await?.map_or(0, |class| class.roll_saved);
    let class = Class { roll, roll_saved: now.max(last_saved + 1), ..Class::named(class_name) };
    merge_class(&edit, &class).await?;
    edit.commit().await?;
    store.ask_to_persist();
    Ok(())
}

pub async fn join(store: &Store, class: Id, one: &Pupil, other: &Pupil, now: u64) -> Stored<()> {
    let together = [one.sender_ids(), other.sender_ids()].concat();
    regroup(store, class, Regrouping { made: now, together, apart_from: Vec::new(), is_undone: false }).await
}

/// Makes `leaving`, some of a pupil's senders, a pupil of their own.
pub async fn split(store: &Store, class: Id, pupil: &Pupil, leaving: &[Id], now: u64) -> Stored<()> {
    let mut apart_from = pupil.sender_ids();
    apart_from.retain(|id| !leaving.contains(id));
    if leaving.is_empty() || apart_from.is_empty() {
        return Ok(());
    }
    regroup(store, class, Regrouping { made: now, together: leaving.to_vec(), apart_from, is_undone: false })
        .await
}

/// Turns a suggested join down, so that it is not made again.
pub async fn keep_apart(store: &Store, class: Id, one: &Pupil, other: &Pupil, now: u64) -> Stored<()> {
    let split = Regrouping {
        made: now,
        together: one.sender_ids(),
        apart_from: other.sender_ids(),
        is_undone: false,
    };
    regroup(store, class, split).await
}

pub async fn undo(store: &Store, class: Id, regrouping: &Regrouping) -> Stored<()> {
    regroup(store, class, Regrouping { is_undone: true, ..regrouping.clone() }).await
}

async fn regroup(store: &Store, class: Id, mut regrouping: Regrouping) -> Stored<()> {
    let edit = store.edit_records().await?;
    // Another tab may have deleted it.
    let Some(class) = find_class(&edit, class).await? else { return Ok(()) };
    if let Some(last) = class.regroupings.last()
        && !regrouping.is_undone
    {
        regrouping.made = regrouping.made.max(last.made + 1);
    }
    merge_class(&edit, &Class { regroupings: vec![regrouping], ..class }).await?;
    edit.commit().await
}

/// With its roll, its homework and every result.
pub async fn delete_class(store: &Store, class: Id) -> Stored<()> {
    let edit = store.edit_records().await?;
    let prefix = class.to_string();
    edit.remove::<Class>(&prefix).await?;
    edit.remove::<Assignment>(&prefix).await?;
    edit.remove::<Sender>(&prefix).await?;
    edit.remove::<PupilResult>(&prefix).await?;
    edit.commit().await
}

pub async fn delete_homework(store: &Store, book: &Gradebook, week: usize) -> Stored<()> {
    let edit = store.edit_records().await?;
    let mut results = Vec::new();
    for homework in book.weeks[week].ids() {
        let id = path(&[book.class.id, homework]);
        edit.remove::<Assignment>(&id).await?;
        results.push(id);
    }
    delete_results(edit, book.class.id, &results).await
}

/// With all their results. Their line of the roll stays.
pub async fn delete_pupil(store: &Store, book: &Gradebook, pupil: &Pupil) -> Stored<()> {
    let results = (0..book.weeks.len()).flat_map(|week| result_ids(book, pupil, week));
    delete_results(store.edit_records().await?, book.class.id, &Vec::from_iter(results)).await
}

pub async fn delete_result(store: &Store, book: &Gradebook, pupil: &Pupil, week: usize) -> Stored<()> {
    delete_results(store.edit_records().await?, book.class.id, &result_ids(book, pupil, week)).await
}

fn result_ids(book: &Gradebook, pupil: &Pupil, week: usize) -> Vec<String> {
    let mut ids = Vec::new();
    for attempt in pupil.attempts.iter().filter(|attempt| attempt.week == week) {
        ids.extend(book.weeks[week].ids().map(|homework| path(&[book.class.id, homework, attempt.sender])));
    }
    ids
}

/// A sender goes with their last result, so that no name is kept where no screen shows it.
async fn delete_results(edit: RecordEdit, class: Id, id_prefixes: &[String]) -> Stored<()> {
    for prefix in id_prefixes {
        edit.remove::<PupilResult>(prefix).await?;
    }
    let results = edit.ids::<PupilResult>(&class.to_string()).await?;
    let with_results = Vec::from_iter(results.iter().map(|result| id_in(result, 2)));
    for sender in edit.ids::<Sender>(&class.to_string()).await? {
        if !with_results.contains(&id_in(&sender, 1)) {
            edit.remove::<Sender>(&sender).await?;
        }
    }
    // An old list's homework was never set here, and is known only by its results.
    for assignment in edit.search::<Assignment>(&class.to_string()).await? {
        let has_results = results.iter().any(|result| id_in(result, 1) == Some(assignment.id));
        if assignment.old_list.is_some() && !has_results {
            edit.remove::<Assignment>(&assignment.record_id()).await?;
        }
    }
    edit.commit().await
}

pub(super) async fn find_class(edit: &RecordEdit, class: Id) -> Stored<Option<Class>> {
    Ok(edit.search(&class.to_string()).await?.pop())
}

pub(super) async fn merge_class(edit: &RecordEdit, class: &Class) -> Stored<()> {
    edit.merge(&class.id.to_string(), slice::from_ref(class)).await?;
    Ok(())
}
