//! The files in `tests/fixtures/`, and the values that they hold. The files are never edited.

use std::fmt::Debug;

use guesswork::engine::bulls_cows::{Duel, Highest, Length, Rules, Score, Turn, TurnLimit, Zero};
use guesswork::solver::Strength;
use guesswork_import::word_list::WordList;
use guesswork_storage::Store;
use guesswork_storage::backup::{Imported, read_file};
use guesswork_storage::memory::finish;

use crate::features::computer::game::{ComputerGuessing, Step};
use crate::features::duel::session::{Computer, DuelSession};
use crate::features::homework::run::{Attempt, ListRun};
use crate::features::lists::saved_list::SavedList;
use crate::features::lists::shared_list::SharedList;
use crate::game_kind::Kind;
use crate::games::memo::Mark;
use crate::games::round::{HangmanRound, Origin, Round, RoundMeta};
use crate::saved_kinds::KINDS;
use crate::settings::{Notation, Picture, Settings};
use crate::test_rounds::{date, ended, entry, meta, number, number_round, word_round};
use crate::upgrade::BackupReader;
use crate::upgrade::lines::{self, Condition, OldLine, least_effort};
use crate::words::pack::Pack;

pub const ROUNDS: &str = include_str!("../../../tests/fixtures/v1/rounds.txt");
pub const SETTINGS: &str = include_str!("../../../tests/fixtures/v1/settings.txt");
pub const DECK: &str = include_str!("../../../tests/fixtures/v1/deck.txt");
pub const DUEL: &str = include_str!("../../../tests/fixtures/v1/duel.txt");
pub const INQUIRY: &str = include_str!("../../../tests/fixtures/v1/inquiry.txt");
pub const LIST: &str = include_str!("../../../tests/fixtures/v1/list.txt");
pub const DRAFT: &str = include_str!("../../../tests/fixtures/v1/draft.txt");
pub const RUN: &str = include_str!("../../../tests/fixtures/v1/run.txt");
pub const BACKUP: &str = include_str!("../../../tests/fixtures/v1/backup.txt");
pub const LINKS: &str = include_str!("../../../tests/fixtures/v1/links.txt");
pub const PUZZLE: &str = include_str!("../../../tests/fixtures/v1/puzzle.txt");
pub const PUZZLE_RESULT: &str = include_str!("../../../tests/fixtures/v1/puzzle-result.txt");
pub const MATCH: &str = include_str!("../../../tests/fixtures/v1/match.txt");
pub const MATCH_NEWS: &str = include_str!("../../../tests/fixtures/v1/match-news.txt");
pub const MATCH_LINK: &str = include_str!("../../../tests/fixtures/v1/match-link.txt");
pub const BULLS_COWS_2: &str = include_str!("../../../tests/fixtures/v2/bulls-and-cows.txt");
pub const LESSON: &str = include_str!("../../../tests/fixtures/v1/lesson.txt");
pub const WORD: &str = include_str!("../../../tests/fixtures/v1/word.txt");
pub const HANGMAN_2: &str = include_str!("../../../tests/fixtures/v2/hangman.txt");
pub const DRAFT_2: &str = include_str!("../../../tests/fixtures/v2/draft.txt");
pub const DUEL_2: &str = include_str!("../../../tests/fixtures/v2/duel.txt");
pub const SETTINGS_2: &str = include_str!("../../../tests/fixtures/v2/settings.txt");
pub const LIST_2: &str = include_str!("../../../tests/fixtures/v2/list.txt");
pub const RUN_2: &str = include_str!("../../../tests/fixtures/v2/run.txt");
pub const LINK_WITH_ID: &str = include_str!("../../../tests/fixtures/v2/list-link.txt");
pub const DUEL_3: &str = include_str!("../../../tests/fixtures/v3/duel.txt");
pub const LIST_3: &str = include_str!("../../../tests/fixtures/v3/list.txt");
pub const RUN_3: &str = include_str!("../../../tests/fixtures/v3/run.txt");
pub const RESULT: &str = include_str!("../../../tests/fixtures/v1/result.txt");
pub const ROLL: &str = include_str!("../../../tests/fixtures/v1/roll.txt");
pub const TEAMS: &str = include_str!("../../../tests/fixtures/v1/teams.txt");
pub const OPEN_LIST: &str = include_str!("../../../tests/fixtures/v1/open-list.txt");
pub const INQUIRY_2: &str = include_str!("../../../tests/fixtures/v2/inquiry.txt");

/// Unlike the default in every way.
pub const BASEBALL: Rules = Rules {
    length: Length::Three,
    zero: Zero::Never,
    highest: Highest::Nine,
    repeats: false,
    limit: TurnLimit::Unlimited,
};

pub fn saved_lines() -> Vec<&'static str> {
    [
        ROUNDS,
        SETTINGS,
        DECK,
        DUEL,
        INQUIRY,
        LIST,
        DRAFT,
        RUN,
        PUZZLE,
        PUZZLE_RESULT,
        MATCH,
        MATCH_NEWS,
        LESSON,
        WORD,
        BULLS_COWS_2,
        HANGMAN_2,
        DRAFT_2,
        DUEL_2,
        INQUIRY_2,
        SETTINGS_2,
        DUEL_3,
        LIST_2,
        RUN_2,
        LIST_3,
        RUN_3,
        TEAMS,
        OPEN_LIST,
    ]
    .into_iter()
    .flat_map(str::lines)
    .collect()
}

fn daily(kind: Kind, day: &str, on_time: bool) -> RoundMeta {
    meta(&kind.daily_id(date(day)), Origin::Daily { date: date(day), on_time })
}

pub fn finished_rounds() -> Vec<Round> {
    let late = ended(daily(Kind::BullsCows, "2026-01-31", true), "2026-02-01", 1_769_871_660_000);
    let mut marked = number_round(RoundMeta { helped: true, ..late }, Rules::default(), "1234 0124 1234");
    for (digit, mark) in (0..).zip([Mark::Out, Mark::At(0), Mark::In, Mark::At(3)]) {
        marked.memo.toggle(digit, mark);
    }
    let archive = ended(daily(Kind::Hangman, "2026-01-02", false), "2026-02-03", 1_770_100_000_000);
    let free = ended(meta("h2", Origin::Free), "2026-02-04", 1_770_200_000_000);
    let escaped = word_round(free, entry("café", "카페\t\\찻집", "One\r\ntwo"), "z!");
    vec![
        Round::BullsCows(marked),
        number(ended(meta("b2", Origin::Devious), "2026-02-02", 1_770_000_000_000), BASEBALL, "123 456!"),
        Round::Hangman(HangmanRound {
            won_before_lessons: true,
            ..word_round(archive, entry("eye", "눈", "You see with it"), "eay")
        }),
        Round::Hangman(HangmanRound {
            pack: Some(Pack::Graded { shelf: Some("A1"), topic: Some("food") }),
            ..escaped
        }),
    ]
}

pub fn rounds() -> Vec<Round> {
    let practice = word_round(meta("p1", Origin::Practice), entry("fog", "", ""), "");
    let unfinished = vec![
        number(meta("link-1", Origin::Challenge), Rules { zero: Zero::NotFirst, ..Rules::default() }, "1023"),
        Round::Hangman(word_round(meta("r1-0", Origin::List), entry("T-shirt", "티셔츠", ""), "t")),
        Round::Hangman(HangmanRound { pack: Some(Pack::Classic), ..practice }),
    ];
    [finished_rounds(), unfinished].concat()
}

pub fn settings() -> Settings {
    Settings {
        rules: BASEBALL,
        notation: Notation::Baseball,
        devious_number: true,
        warn: true,
        pack: Pack::Graded { shelf: None, topic: Some("animals") },
        devious_word: true,
        picture: Picture::Balloons,
        ..Settings::default()
    }
}

pub fn duel() -> DuelSession {
    let game = |moves| number_round(meta("a", Origin::Free), Rules::default(), moves).game;
    let computer = Some(Computer { strength: Strength::Perfect, seed: u64::MAX });
    DuelSession {
        duel: Duel::new(game("1234 0124 5678"), game("9876 0123")),
        computer,
        memos: Default::default(),
    }
}

pub fn computer_guessing() -> ComputerGuessing {
    let rules = Rules { length: Length::Three, ..Rules::default() };
    let turn = |guess, bulls, cows| Turn { guess: rules.parse(guess).unwrap(), score: Score { bulls, cows } };
    ComputerGuessing { rules, turns: vec![turn("012", 1, 1), turn("345", 0, 0)], step: Step::Suggested }
}

pub fn list() -> SharedList {
    let entries = vec![entry("ice cream", "아이스크림", "Cold and sweet"), entry("café", "", "")];
    SharedList {
        list: WordList { name: "3단원".into(), entries },
        meanings_shown: true,
        picture: Picture::Balloons,
        ..SharedList::default()
    }
}

pub fn released_list() -> SavedList {
    SavedList::new("1bfec493", 0, list())
}

pub fn run() -> ListRun {
    use Attempt::{Found, FoundOnRetry, FoundWithHelp, Missed};
    let attempts = vec![Found, FoundWithHelp, FoundOnRetry, Missed, Missed];
    let efforts = attempts.iter().map(|attempt| least_effort(*attempt)).collect();
    ListRun { id: "r1".into(), attempts, efforts, retries: vec![3, 4], rounds: 6, ..ListRun::default() }
}

/// Each line of `file` is whole and holds its value, and so does the line of today that it becomes.
#[track_caller]
pub fn assert_holds<T: OldLine + Debug + PartialEq>(file: &str, values: Vec<T>) {
    assert_eq!(file.lines().map(whole).collect::<Vec<T>>(), values);
    for value in values {
        assert_eq!(T::from_line(&value.to_line()), Ok(value));
    }
}

#[track_caller]
pub fn whole<T: OldLine>(line: &str) -> T {
    let read = lines::read::<T>(line).expect(line);
    assert_eq!(read.condition, Condition::Whole, "{line}");
    read.value
}

/// Imports a backup's file as the page does.
pub fn import(store: &Store, file: &str) -> Imported {
    let text = read_file(file.as_bytes()).unwrap();
    let reader = finish(BackupReader::of(&text)).unwrap();
    let imported = finish(store.import(KINDS, text.lines().flat_map(reader.lines_for), || {})).unwrap();
    finish(reader.finish(store, &text));
    imported
}
