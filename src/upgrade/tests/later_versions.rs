//! The lines that the second release added or changed.

use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::Strength;
use guesswork_import::table::{Role, Row, RowKind, Table};

use super::samples::{self, assert_holds};
use crate::features::computer::game::{ComputerGuessing, Step};
use crate::features::duel::session::DuelStage;
use crate::features::lesson::plan::{Lesson, Purpose, Source, Turn};
use crate::features::lists::draft::{Content, Drafts, ListDraft, Sides, Work};
use crate::features::vocabulary::event::{self, Recall, WordEvent, WordEventKind};
use crate::games::memo::Mark;
use crate::games::round::{Asked, HangmanRound, Moment, Origin, Round, RoundMeta};
use crate::settings::{HomeworkRules, Picture, Settings};
use crate::test_rounds::{date, entry, meta, number_round, word_round};
use crate::words::pack::Pack;

#[test]
fn a_round_keeps_what_has_been_asked_for() {
    let round = word_round(
        RoundMeta { helped: true, ..meta("h3", Origin::Free) },
        entry("fog", "안개", "Low cloud"),
        "o",
    );
    let round =
        HangmanRound { pack: Some(Pack::Classic), asked: Asked { meaning: true, clue: true }, ..round };
    assert_holds(samples::HANGMAN_2, vec![Round::Hangman(round)]);
}

#[test]
fn a_draft_keeps_its_table_its_options_and_the_drafts_before_it() {
    let row = |line, kind, cells: [&str; 3]| Row { line, kind, cells: cells.map(String::from).into() };
    let rows = vec![
        row(1, RowKind::Heading, ["Day 1", "", ""]),
        row(2, RowKind::Data, ["apple", "사과", "n."]),
        row(4, RowKind::Removed, ["mp3", "", ""]),
    ];
    let current = ListDraft {
        sides: Sides::default(),
        id: Some("0000000a".into()),
        name: "3단원".into(),
        meanings_shown: true,
        picture: Picture::Gallows,
        content: Content::Table(
            Table { roles: vec![Role::Word, Role::Meaning, Role::Unused], rows, ..Table::default() }.into(),
        ),
        homework: HomeworkRules { no_hints: false, shuffled: true },
        taken: vec!["Day 1".into()],
        suggested: ["사과".into()].into(),
        work: Work::Opened,
    };
    let earlier = ListDraft { content: Content::Typed("cat\t고양이".into()), ..ListDraft::default() };
    assert_holds(samples::DRAFT_2, vec![Drafts { current, set_aside: vec![earlier] }]);
}

#[test]
fn a_duel_keeps_its_first_secret() {
    let game = number_round(meta("a", Origin::Free), Rules::default(), "1234").game;
    assert_holds(samples::DUEL_2, vec![DuelStage::OneSecretSet(game)]);
}

#[test]
fn the_computers_guessing_keeps_its_step() {
    let game = samples::computer_guessing();
    let code = |text| game.rules.parse(text).unwrap();
    let steps = [Step::Typing, Step::Own(code("678")), Step::Revealed(code("901"))];
    assert_holds(samples::INQUIRY_2, steps.map(|step| ComputerGuessing { step, ..game.clone() }).to_vec());
}

#[test]
fn a_duel_keeps_both_memos() {
    let mut session = samples::duel();
    session.memos[0].toggle(0, Mark::Out);
    session.memos[1].toggle(9, Mark::At(1));
    assert_holds(samples::DUEL_3, vec![DuelStage::Begun(session)]);
}

#[test]
fn settings_keep_the_keys_sound_and_strength_and_released_ones_their_gallows() {
    let chosen = Settings {
        qwerty: true,
        sound: true,
        vibration: false,
        strength: Strength::Perfect,
        ..Settings::default()
    };
    assert_holds(samples::SETTINGS_2, vec![chosen]);
    let released = samples::whole::<Settings>("v1\tsettings\t4atc\t\t\tclassic\t\t\t.");
    assert_eq!(released, Settings { picture: Picture::Gallows, ..Settings::default() });
}

#[test]
fn a_lesson_keeps_its_turns_and_its_latest_attempt() {
    let (entry, when) = (
        entry("watch", "손목시계", ""),
        Moment { date: date("2026-02-02"), epoch_millis: 1_770_000_000_000 },
    );
    let latest = WordEvent {
        entry: entry.clone(),
        from_list: true,
        kind: WordEventKind::Step(event::Step::Spelling, Recall::Failed),
        when,
    };
    let turn = Turn {
        example: "My watch is slow.".into(),
        part_of_speech: "noun".into(),
        recall: Some(Recall::Failed),
        spelt: "WACH".into(),
        ..Turn::new(entry, true, event::Step::Spelling)
    };
    let lesson = Lesson::new(Source::Shelf("elementary"), when.date, "l1".into());
    assert_holds(
        samples::LESSON,
        vec![Lesson {
            waiting: vec![turn.followed_by(Purpose::Retry, turn.step)],
            turns: vec![turn],
            moved_on: false,
            latest: Some(latest.clone()),
            words_begun: 1,
            words_to_come: 9,
            ..lesson
        }],
    );
    assert_holds(samples::WORD, vec![latest]);
}
