//! The word's meaning and clue: on request during a game, and always at its end, where a learner gets its example too.

use guesswork::engine::hangman::{Entry, Language};
use yew::prelude::*;

use super::candidates::pack_of;
use super::example;
use super::extras::Extra;
use super::state::{Action, is_looked_up_early, lacks_meaning};
use crate::games::recording::now;
use crate::games::round::{HangmanRound, Moment, Origin};
use crate::games::toolbar::help_button;
use crate::i18n::{Lang, language_of};
use crate::widgets::hooks::{use_files, use_layout_effect, use_preferences};
use crate::widgets::{failure, keep_focus, keyed, user_text};
use crate::words::pack::{Pack, is_bare};
use crate::words::pack_file::{self, CLASSIC};

/// A longer meaning and clue may scroll, and then the keyboard must reach them.
const FITTING_BYTES: usize = 70;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: HangmanRound,
    /// Whether the meaning is shown from the start.
    pub meaning_given: bool,
    /// Whether the last move was made on this page, as opposed to being loaded.
    pub played_here: bool,
    pub dispatch: Callback<Action>,
}

/// The meaning or the clue.
struct Gloss<'a> {
    class: &'static str,
    test_id: Option<&'static str>,
    text: &'a str,
    shown: bool,
    ask_label: &'static str,
    ask: fn(Moment) -> Action,
}

#[function_component]
pub fn MeaningAndClue(props: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let round = &props.round;
    let over = round.game.outcome().is_some();
    let meaning = meaning(t, props);
    let clue = clue(t, round);
    let is_awaited = meaning.shown || round.asked.clue;
    let must_look_up = lacks_meaning(round) && (is_awaited || is_looked_up_early(round));
    let retry = use_look_up(if must_look_up { Some(round) } else { None }, &props.dispatch);

    // These words come with no meaning or clue, and the packs are sure to have both.
    let in_packs = round.pack == Some(Pack::Classic)
        || matches!(round.meta.origin, Origin::Daily { .. } | Origin::Devious);
    let ask_button = |gloss: &Gloss| {
        let ask = gloss.ask;
        html! {
            if !gloss.shown && (in_packs || !gloss.text.is_empty()) {
                { help_button(t, gloss.ask_label, props.dispatch.reform(move |()| ask(now()))) }
            }
        }
    };
    // A pack's clue is in the word's language, and its meaning in the page's other one.
    let language = round.game.word().language();
    let reads_the_clue = t.tag() == language.tag();
    // To someone who reads the page in English, any Korean word is one to learn.
    let is_learning = preferences.is_learning() || (language == Language::Korean && !reads_the_clue);
    let mut glosses = if !is_learning && !props.meaning_given && round.meta.origin != Origin::List {
        vec![clue]
    } else if reads_the_clue {
        vec![clue, meaning]
    } else {
        vec![meaning, clue]
    };
    // A word of the Korean pack is played from the one in the page's language, so that is not help.
    if language == Language::Korean && round.meta.origin == Origin::Free {
        glosses[0].shown = true;
    }
    let any_is_shown = glosses.iter().any(|gloss| gloss.shown);
    let may_scroll = any_is_shown && round.meaning.len() + round.clue.len() > FITTING_BYTES;
    html! {
        <div class="gloss">
            <div aria-live={if over { "off" } else { "polite" }} tabindex={may_scroll.then_some("0")}>
                { for glosses.iter().map(line) }
                if in_packs && is_awaited && let Some(retry) = retry {
                    { failure(t, t.packs_failed(), retry) }
                }
            </div>
            // A lesson shows the sentence itself, to everyone.
            if over && is_learning && round.meta.origin != Origin::Practice {
                { example(round) }
            }
            <div class="gloss-asks" onmousedown={keep_focus()}>
                { for glosses.iter().map(ask_button) }
                if over {
                    { Extra::Listen { word: round.game.word().clone(), at_once: props.played_here }.show() }
                }
            </div>
        </div>
    }
}

fn meaning(t: Lang, Props { round, meaning_given, .. }: &Props) -> Gloss<'_> {
    let in_korean = if round.meaning.is_empty() {
        round.game.word().language() == Language::English
    } else {
        language_of(&round.meaning) == Lang::Korean.tag()
    };
    let ask_label = if in_korean {
        t.show_korean_meaning()
    } else if round.pack.is_some() {
        t.show_english_meaning()
    } else {
        t.show_meaning()
    };
    Gloss {
        class: "meaning",
        test_id: Some("meaning"),
        text: &round.meaning,
        shown: *meaning_given || round.asked.meaning || round.game.outcome().is_some(),
        ask_label,
        ask: Action::AskMeaning,
    }
}

fn clue(t: Lang, round: &HangmanRound) -> Gloss<'_> {
    // A challenge's clue is its setter's gift, not help.
    let is_gift = round.meta.origin == Origin::Challenge;
    Gloss {
        class: "clue",
        test_id: None,
        text: &round.clue,
        shown: is_gift || round.asked.clue || round.game.outcome().is_some(),
        ask_label: if round.game.word().language() == Language::English {
            t.show_clue()
        } else {
            t.show_any_clue()
        },
        ask: Action::AskClue,
    }
}

fn example(round: &HangmanRound) -> Html {
    let entry =
        Entry { word: round.game.word().clone(), meaning: round.meaning.clone(), clue: round.clue.clone() };
    Extra::Example(example::Props { entry, pack: round.pack }).show()
}

fn line(&Gloss { class, test_id, text, shown, .. }: &Gloss) -> Html {
    if !shown || text.is_empty() {
        return Html::default();
    }
    keyed(text, html! { <p {class} data-testid={test_id} lang={language_of(text)}>{ user_text(text) }</p> })
}

/// Fetches the packs for `round`, and hands the board their entry for its word. It gives a retry if they
/// do not come.
#[hook]
fn use_look_up(round: Option<&HangmanRound>, dispatch: &Callback<Action>) -> Option<Callback<()>> {
    let packs = use_files(round.map_or(0, |round| pack_file::files_of(pack_of(round)) | CLASSIC));
    let entry = round.and_then(|round| packs.entry(pack_of(round), round.game.word()));
    let found = entry.filter(|entry| !is_bare(entry)).cloned();
    let dispatch = dispatch.clone();
    use_layout_effect((round.cloned(), found.is_some()), move || {
        if let Some(entry) = found {
            dispatch.emit(Action::LookedUp(entry));
        }
    });
    packs.retry
}
