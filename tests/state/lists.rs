//! Making a list, and playing through one.

use std::rc::Rc;

use guesswork::player::list_run::Attempt;
use guesswork::player::round::Origin;
use guesswork::state::list_editor::{self, MAX_DRAFT};
use guesswork::state::{SavedReducer, list_run};

use crate::after;
use crate::rounds::{entry, meta, word};

fn typed(text: &str) -> list_editor::State {
    after(list_editor::State::default(), [list_editor::Action::Type(text.into())])
}

#[test]
fn a_second_tap_on_next_passes_over_no_word_and_a_second_tab_starts_no_second_run() {
    use list_run::Action::{Begin, Next, RetryMissed};
    let next = |id, moves| Next(word(meta(id, Origin::List), "cat", moves));
    let moves = [
        Begin("r".into()),
        next("r-0", "!"),
        next("r-0", "!"),
        Begin("s".into()),
        next("r-1", "cat"),
        RetryMissed,
    ];
    let run = after(list_run::State(None), moves).0.unwrap();
    assert_eq!(
        (run.attempts.as_slice(), run.current(2)),
        ([Attempt::Missed, Attempt::Found].as_slice(), Some(0))
    );
    assert_eq!(list_run::State::new(Some(run), 1).0, None);
}

#[test]
fn a_draft_is_kept_until_its_list_is_saved_and_so_is_what_was_typed_meanwhile() {
    let state = typed("cat");
    let saved = list_editor::Action::Saved {
        list: Rc::new(state.list(&[entry("cat", "", "")])),
        draft: state.draft.clone(),
    };
    assert_eq!(state.saved().unwrap().text, "cat");
    assert_eq!(after(state, [saved.clone()]).saved(), None);
    assert_eq!(after(typed("cat\ndog"), [saved]).saved().unwrap().text, "cat\ndog");
}

#[test]
fn a_draft_too_long_to_keep_is_not_replaced_by_another_tabs() {
    let long = typed(&"a".repeat(MAX_DRAFT + 1));
    assert!(long.saved().is_none() && !long.follows_other_tabs());
    assert!(typed(&"a".repeat(MAX_DRAFT)).follows_other_tabs());
}
