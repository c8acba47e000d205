//! Making a list.

use std::rc::Rc;

use guesswork::state::SavedReducer;
use guesswork::state::list_editor::{self, MAX_DRAFT};

use crate::after;
use crate::rounds::entry;

fn typed(text: &str) -> list_editor::State {
    after(list_editor::State::default(), [list_editor::Action::Type(text.into())])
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
