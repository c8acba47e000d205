//! Names, and who is asked what.

use guesswork_storage::Store;
use guesswork_storage::memory::Device;

use super::visit::Visit;
use crate::game_kind::Kind;
use crate::player_name::{NameError, check, check_for, own_name, remember_name};
use crate::routes::Route;

/// The first player's store, on a device that has these players too.
fn with_players(names: &[&str]) -> Store {
    let store = Device::default().open_tab().store;
    for name in names {
        store.add_player(name).unwrap();
    }
    store
}

#[test]
fn a_name_has_up_to_twenty_characters_in_any_script() {
    for character in ["a", "가", "Ж", "रा", "👩\u{200d}🏫"] {
        assert_eq!(check(&character.repeat(20), &[]), Ok(()), "{character}");
        assert_eq!(check(&character.repeat(21), &[]), Err(NameError::TooLong), "{character}");
    }
    assert_eq!(check("7 나도윤", &[]), Ok(()));
    assert_eq!(check(&format!("a{}", "\u{301}".repeat(500)), &[]), Err(NameError::TooLong));
    assert_eq!(check("\u{200d}", &[]), Err(NameError::Empty));
}

#[test]
fn a_name_is_taken_whatever_its_case_and_spacing() {
    let players = with_players(&["Mina Kim", "7 나도윤", "Софья"]).players();
    for name in ["minakim", "7나도 윤", "СОФЬЯ", "player 1", "플레이어1"] {
        assert_eq!(check(name, &players), Err(NameError::Taken), "{name}");
    }
    assert_eq!(check("8 나도윤", &players), Ok(()));
}

#[test]
fn a_player_may_respell_their_own_name() {
    let store = with_players(&["mina", "Jun"]);
    let minas = store.of(&store.players()[1]);
    assert_eq!(check_for(&minas, "Mina"), Ok(()));
    assert_eq!(check_for(&minas, "jun"), Err(NameError::Taken));
}

#[test]
fn only_the_first_free_name_that_is_given_is_remembered() {
    let store = with_players(&["Mina"]);
    remember_name(&store, "MI NA");
    assert_eq!(own_name(&store), "");
    remember_name(&store, "Jun");
    remember_name(&store, "Captain");
    assert_eq!(own_name(&store), "Jun");
}

#[test]
fn only_a_sent_link_asks_and_only_once_among_several_players() {
    let token = String::new;
    for route in &[Route::ChallengeLink(token()), Route::SharedList(token()), Route::Match(token())] {
        assert!(Visit { route, players: 2, is_claimed: false }.must_ask());
        assert!(!Visit { route, players: 2, is_claimed: true }.must_ask());
        assert!(!Visit { route, players: 1, is_claimed: false }.must_ask());
    }
    assert!(!Visit { route: &Route::Free(Kind::Hangman), players: 2, is_claimed: false }.must_ask());
}

#[test]
fn a_change_of_player_leaves_what_would_be_stored_unasked() {
    let leaves = |route, players| Visit { route: &route, players, is_claimed: false }.must_leave();
    assert!(leaves(Route::Paper(String::new()), 2));
    assert!(!leaves(Route::Result(String::new()), 2));
    assert!(leaves(Route::Match(String::new()), 1));
    assert!(!leaves(Route::Match(String::new()), 2));
    assert!(!leaves(Route::Lesson, 2));
}
