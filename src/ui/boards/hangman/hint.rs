//! The hint in Hangman, in three steps: how many words fit, which, and the best letter.

use std::rc::Rc;

use yew::prelude::*;

use super::candidates::use_coach_words;
use crate::engine::hangman::Word;
use crate::formats::coach_message::{Reply, Request};
use crate::i18n::Lang;
use crate::player::round::HangmanRound;
use crate::solver::hangman::{Board, LetterAdvice};
use crate::state::HINT_STEPS;
use crate::ui::boards::coach::{Panel, pending};
use crate::ui::hooks::use_coach;
use crate::ui::hooks::use_lang;

/// More would push the keys off a phone's screen.
const WORDS_SHOWN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: HangmanRound,
    pub words: Option<Rc<[Word]>>,
    /// How many times the player has asked, from 1.
    pub step: u8,
    pub on_close: Callback<()>,
}

#[function_component]
pub fn Hint(Props { round, words, step, on_close }: &Props) -> Html {
    let t = use_lang();
    let pack = use_coach_words(round, words, true);
    let secret = round.game.word().capitals();
    // Other words may fit the board all the same, but advice about them would mislead.
    let outside = pack.as_ref().is_ok_and(|pack| pack.iter().all(|word| word.capitals() != secret));
    let pack_retry = pack.as_ref().err().cloned().flatten();
    let request = pack
        .ok()
        .filter(|_| !outside)
        .map(|pack| Request::AdviseLetter { pack, board: Board::of(&round.game) });
    let answer = use_coach(request);

    let mut panel = Panel::default();
    match answer.reply.as_deref() {
        _ if outside => panel.say("", t.outside_pack()),
        Some(Reply::LetterAdvice(advice)) => advise(t, &mut panel, advice, *step),
        _ => panel.lines.push(pending(t, pack_retry.or(answer.retry))),
    }
    panel.view(t, on_close)
}

fn advise(t: Lang, panel: &mut Panel, advice: &LetterAdvice, step: u8) {
    let left = advice.words.len();
    panel.left = Some(left);
    panel.say("", &t.words_left(left));
    if step >= 2 {
        let shown: Vec<&str> = advice.words.iter().take(WORDS_SHOWN).map(Word::as_str).collect();
        let more = (left > WORDS_SHOWN).then(|| t.and_more(left - WORDS_SHOWN));
        panel.lines.push(html! { <p key="words"><span lang="en">{ shown.join(", ") }</span>{ more }</p> });
    }
    if step < HINT_STEPS {
        return panel.say("fine-print", t.more_hint());
    }
    (panel.guess, panel.total) = (Some(advice.letter.to_string()), advice.misses);
    panel.say("best", &t.best_letter(advice.letter, advice.with_letter as usize));
    panel.say("fine-print", if advice.misses.is_some() { t.letter_exact() } else { t.letter_estimated() });
}
