//! Playing through a list that its teacher edits meanwhile.

use std::collections::BTreeMap;
use std::rc::Rc;

use guesswork_generators::seeded;
use guesswork_import::word_list::WordList;
use guesswork_storage::{Saved, SavedReducer};
use proptest::prelude::*;

use crate::features::homework::marks::WordResult;
use crate::features::homework::playing::Progress;
use crate::features::homework::run::{Attempt, ListRun};
use crate::features::homework::state::{Action, State};
use crate::features::lists::shared_list::SharedList;
use crate::games::round::Round;
use crate::settings::HomeworkRules;
use crate::test_rounds::{after, entry, word};

/// Entries with spaces between them, each `word` or `word=meaning`.
pub fn list(entries: &str) -> SharedList {
    let entries = entries.split(' ').map(|text| text.split_once('=').unwrap_or((text, "")));
    let entries = entries.map(|(word, meaning)| entry(word, meaning, "")).collect();
    let list = WordList { name: String::new(), entries };
    SharedList { id: Some("0badcafe".into()), list, ..SharedList::default() }
}

fn begun(entries: &str) -> State {
    after(State::open(Rc::new(list(entries)), None, None, "r".into()), [Action::Opened])
}

/// The words that went this way.
fn words(state: &State, attempt: Attempt) -> Vec<&str> {
    let run = &state.playing.run;
    run.places(attempt).into_iter().map(|place| run.words[place].word.as_str()).collect()
}

/// The id and the word of the current round.
pub fn current(state: &State) -> Option<(String, String)> {
    state.playing.round().map(|round| (round.meta.id, round.game.word().to_string()))
}

/// Finds a word for each `f`, and gives up for each `m`.
pub fn play(state: State, outcomes: &str) -> State {
    outcomes.chars().fold(state, |state, outcome| {
        let round = state.playing.round().unwrap();
        let secret = round.game.word().to_string();
        let mut letters: Vec<char> = secret.to_lowercase().chars().collect();
        letters.sort_unstable();
        letters.dedup();
        let moves = if outcome == 'f' { letters.into_iter().collect() } else { "!".to_owned() };
        // The second is a double tap, which must pass over no word.
        after(state, vec![Action::Next(word(round.meta, &secret, &moves).into()); 2])
    })
}

fn reopened(state: &State, entries: &str, board: Option<Round>) -> State {
    let saved = ListRun::from_line(&state.saved().unwrap().to_line()).unwrap();
    after(State::open(Rc::new(list(entries)), Some(saved), board, "unused".into()), [Action::Opened])
}

/// The words found, those missed, and the next.
fn standing(state: &State) -> String {
    let found = words(state, Attempt::Found).join(" ");
    let missed = words(state, Attempt::Missed).join(" ");
    let (_, next) = current(state).unwrap_or_default();
    format!("{found}|{missed}|{next}")
}

#[test]
fn a_word_found_at_last_still_tells_its_first_attempt() {
    let retry = |state, outcomes| play(after(state, [Action::RetryMissed]), outcomes);
    let state = after(retry(retry(play(begun("cat dog"), "mf"), "m"), "m"), [Action::RetryMissed]);
    let mut meta = state.playing.round().unwrap().meta;
    meta.helped = true;
    let answers =
        after(state, [Action::Next(word(meta, "cat", "cat").into())]).playing.answers(&list("cat dog"));
    assert_eq!(answers[0].result, WordResult { found_later: true, ..WordResult::default() });
}

#[test]
fn a_shuffled_list_has_one_order_for_each_run_and_is_handed_in_in_its_own() {
    let homework = HomeworkRules { shuffled: true, no_hints: false };
    let shuffled = Rc::new(SharedList { homework, ..list("ant bee cat dog elk fox gnu hen") });
    let run = |id: &str| State::open(shuffled.clone(), None, None, id.into());
    let done = play(run("r"), "ffffffff");
    assert_ne!(standing(&done), standing(&play(run("s"), "ffffffff")));
    assert_eq!(
        standing(&play(
            State::open(shuffled.clone(), play(run("r"), "fff").saved(), None, "s".into()),
            "fffff"
        )),
        standing(&done)
    );
    let answers = done.playing.answers(&shuffled);
    assert!(answers.iter().map(|answer| &answer.entry).eq(&shuffled.list.entries));
}

#[test]
fn a_typo_is_a_slip_of_the_keys_in_any_alphabet() {
    for (before, now, is_mended) in [
        ("ko:고양히 ko:물", "ko:고양이 ko:물", true),
        ("ko:사과 ko:물", "ko:사자 ko:물", false),
        ("ru:Кошко ru:дом", "ru:кошка ru:дом", true),
        ("ru:кошка=pet ru:дом", "ru:рыбка=pet ru:дом", false),
    ] {
        let played = begun(before);
        let mut round = played.playing.round().unwrap();
        round.game.give_up();
        let played = after(played, [Action::Next(Round::Hangman(round).into())]);
        let kept = reopened(&played, now, None).playing.run.attempts.len();
        assert_eq!(kept, usize::from(is_mended), "{before}");
    }
}

#[test]
fn a_word_whose_language_is_changed_gets_a_new_board() {
    let english = begun("piñata");
    let board = english.playing.round().map(Round::Hangman);
    let spanish = reopened(&english, "es:piñata", board);
    assert_ne!(current(&spanish).unwrap().0, current(&english).unwrap().0);
}

#[test]
fn a_second_tab_starts_no_second_run() {
    assert_eq!(reopened(&begun("cat"), "cat", None), begun("cat"));
}

#[test]
fn each_result_stays_with_its_word_through_an_edit() {
    for (before, edited, expected) in [
        ("cat dog fox", "cat dog fox", "cat|dog|fox"),
        ("cat dog fox", "owl fox dog cat", "cat|dog|owl"),
        ("cat dog fox", "dog fox", "|dog|fox"),
        ("cat dog fox", "cat dog", "cat|dog|"),
        ("cat=고앙이 dog fox", "cat=고양이 dog fox", "cat|dog|fox"),
        ("aple freind fox", "apple friend fox", "apple|friend|fox"),
        ("acomodate=재우다 korea fox", "accommodate=재우다 Korea fox", "accommodate|Korea|fox"),
        // Other words, though they look alike or mean the same.
        ("cat=고양이 dog fox", "car=차 dog fox", "|dog|car"),
        ("big=큰 dog fox", "large=큰 dog fox", "|dog|large"),
        ("Monday dog fox", "Sunday dog fox", "|dog|Sunday"),
        ("cat dog car", "dog car", "|dog|car"),
        ("bank=은행 dog bank=둑", "dog bank=둑", "|dog|bank"),
        ("cat bat hat", "can ban man", "||can"),
    ] {
        let played = play(begun(before), "fm");
        let opened = reopened(&played, edited, None);
        assert_eq!(standing(&opened), expected, "{before} became {edited}");
        assert_eq!(opened.saved(), played.saved(), "opening alone must write nothing");
    }
}

#[test]
fn a_half_played_word_goes_on_unless_it_was_corrected_or_removed() {
    let played = play(begun("cat tigre fox"), "f");
    let board = || played.playing.round().map(Round::Hangman);
    assert_eq!(current(&reopened(&played, "owl cat fox tigre", board())), current(&played));
    for (edited, next) in [("cat tiger fox", "tiger"), ("cat fox", "fox")] {
        let (id, word) = current(&reopened(&played, edited, board())).unwrap();
        assert_eq!(word, next);
        assert_ne!(id, board().unwrap().id());
    }
}

#[test]
fn second_tries_follow_their_words_and_new_words_come_after_them() {
    let retrying = after(play(begun("cat dog fox"), "mfm"), [Action::RetryMissed]);
    let edited = reopened(&retrying, "owl fox dog", None);
    assert_eq!(standing(&edited), "dog|fox|fox");
    assert_eq!(standing(&play(edited, "f")), "dog||owl");
}

#[test]
fn the_summary_follows_the_last_word_and_the_last_second_try() {
    let turn = |state: &State| state.playing.turn().map(|turn| (turn.progress, turn.is_last));
    let start = begun("cat dog");
    assert_eq!(turn(&start), Some((Progress::FirstTry { number: 1, of: 2 }, false)));
    assert_eq!(turn(&play(start.clone(), "m")), Some((Progress::FirstTry { number: 2, of: 2 }, true)));
    let finished = play(start, "mm");
    assert_eq!(turn(&finished), None);
    let retrying = after(finished, [Action::RetryMissed]);
    assert_eq!(turn(&retrying), Some((Progress::Retry { left: 2 }, false)));
    let last = play(retrying, "f");
    assert_eq!(turn(&last), Some((Progress::Retry { left: 1 }, true)));
    assert_eq!(turn(&reopened(&last, "cat dog fox", None)), Some((Progress::Retry { left: 1 }, false)));
}

#[test]
fn a_list_is_open_until_it_is_finished_and_again_after_a_restart_which_keeps_the_projector() {
    let finished = play(after(begun("cat"), [Action::Projector(true)]), "f");
    assert!(finished.playing.is_done());
    let again = after(finished, [Action::Restart("s".into())]);
    assert_eq!(current(&again), Some(("s-0".into(), "cat".into())));
    assert!(again.playing.run.on_projector && !again.playing.is_done());
}

#[test]
fn a_run_with_more_results_than_words_begins_again() {
    let damaged = ListRun { attempts: vec![Attempt::Found; 2], ..ListRun::default() };
    let opened = State::open(Rc::new(list("cat")), Some(damaged), None, "r".into());
    assert_eq!(after(opened, [Action::Opened]), begun("cat"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn through_any_edits_no_round_id_is_given_to_two_words_and_no_word_gets_anothers_result(
        visits in prop::collection::vec(
            (prop::sample::subsequence(vec!["cat", "dog", "fox", "owl", "hen", "pig"], 1..=6).prop_shuffle(), 0..4),
            1..12,
        ),
    ) {
        let (mut state, mut board, mut dealt) = (begun("cat"), None, BTreeMap::new());
        let is_easy = |word: &str| word < "g";
        for (words, rounds) in visits {
            state = reopened(&state, &words.join(" "), board.take());
            for round in 0..=rounds {
                if current(&state).is_none() {
                    state = after(state, [Action::RetryMissed]);
                }
                let Some((id, word)) = current(&state) else { break };
                prop_assert!(words.contains(&word.as_str()));
                prop_assert_eq!(&*dealt.entry(id).or_insert(word.clone()), &word);
                board = state.playing.round().map(Round::Hangman);
                if round < rounds {
                    state = play(state, if is_easy(&word) { "f" } else { "m" });
                }
            }
            for (attempt, easy) in [(Attempt::Found, true), (Attempt::Missed, false)] {
                prop_assert!(self::words(&state, attempt).into_iter().all(|word| is_easy(word) == easy));
            }
        }
    }
}
