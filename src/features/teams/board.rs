//! A class game's board: the scores, the word, and the sheets for risking it and for ending the game.

use std::rc::Rc;

use guesswork::engine::Outcome;
use yew::prelude::*;

use super::clock::Clock;
use super::controls::Controls;
use super::game::{Move, STAKE, Scored, Standing, TeamGame};
use super::state::{Action, State, team_word};
use super::word_keys::WordKeys;
use crate::game_kind::Kind;
use crate::games::hangman::alphabet_ui::AlphabetUi;
use crate::games::hangman::typing::settled;
use crate::games::hangman::{Keys, hit_or_miss, picture};
use crate::games::{Cue, react_to};
use crate::i18n::{Lang, language_of};
use crate::widgets::hooks::{
    EveryRender, dispatch_action, set_to, use_clear_when, use_layout_effect, use_preferences,
};
use crate::widgets::{NameForm, Question, Sheet, Tone, question, status, user_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub alphabet: &'static dyn AlphabetUi,
    pub state: Rc<State>,
    pub game: TeamGame,
    pub standing: Standing,
    pub dispatch: Callback<Action>,
}

/// The sheet that is open.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Word { place: usize, team: usize },
    End,
}

#[function_component]
pub fn TeamBoard(&Props { alphabet, ref state, ref game, ref standing, ref dispatch }: &Props) -> Html {
    let preferences = use_preferences();
    let t = preferences.lang;
    let asking = use_state(|| None::<Asking>);
    let word_at_stake = if standing.is_word_open() {
        Some(Asking::Word { place: standing.place, team: standing.team })
    } else {
        None
    };
    // Another tab may have played on, and the answer must not go to another word or team.
    use_clear_when(&asking, *asking != Some(Asking::End) && *asking != word_at_stake);

    let controls = Controls {
        alphabet,
        dispatch: dispatch.clone(),
        is_word_open: standing.is_word_open(),
        on_risk: set_to(&asking, word_at_stake),
        on_end: set_to(&asking, Some(Asking::End)),
    };
    use_layout_effect(EveryRender, {
        let controls = controls.clone();
        move || controls.listen_to_keys()
    });

    let on_close = set_to(&asking, None);
    let sheet = match *asking {
        Some(Asking::Word { team, .. }) => risk_sheet(t, alphabet, team, dispatch.clone(), on_close),
        Some(Asking::End) => end_question(t, dispatch, on_close),
        None => Html::default(),
    };
    let hits = |letter| hit_or_miss(&standing.game, letter);
    let keys = Keys {
        hits: &hits,
        ..Keys::new(t, alphabet, preferences.settings.qwerty, dispatch.reform(Action::Call))
    };
    html! {
        <div class="board teams" data-testid="board" data-game={Kind::Hangman.slug()} data-projector="">
            <div class="board-view">
                { banner(t, game, standing) }
                { scores(t, standing) }
                { picture(t, game.picture, &standing.game) }
                { alphabet.word(t, &standing.game) }
                { gloss(game, standing) }
            </div>
            <div class="board-controls">
                { status(vec![status_line(t, alphabet, state, standing)]) }
                { keys.view() }
                { controls.buttons(t) }
            </div>
            { sheet }
            { react_to(state.entered, cue(standing)) }
        </div>
    }
}

fn banner(t: Lang, game: &TeamGame, standing: &Standing) -> Html {
    html! {
        <div class="banner">
            <b>{ t.word_of(standing.place + 1, game.entries.len()) }{ " · " }{ t.chances_line(standing.game.chances()) }</b>
            if let Some(deadline) = game.deadline {
                <Clock {deadline} />
            }
        </div>
    }
}

fn scores(t: Lang, standing: &Standing) -> Html {
    let item = |(team, &score): (usize, &i32)| {
        let has_the_turn = team == standing.team && standing.is_word_open();
        html! {
            <li data-testid="team" data-team={(team + 1).to_string()} data-score={score.to_string()}
                aria-current={has_the_turn.then_some("true")}>
                <span>{ t.team(team + 1) }</span>{ " " }<b key={score}>{ score }</b>
            </li>
        }
    };
    html! { <ol class="scores">{ for standing.scores.iter().enumerate().map(item) }</ol> }
}

fn gloss(game: &TeamGame, standing: &Standing) -> Html {
    html! {
        <div class="gloss">
            if let Some(text) = game.gloss(standing) {
                <p class="meaning" data-testid="meaning" lang={language_of(&text)}>{ user_text(&text) }</p>
            }
        </div>
    }
}

fn risk_sheet(
    t: Lang,
    alphabet: &'static dyn AlphabetUi,
    team: usize,
    dispatch: Callback<Action>,
    on_close: Callback<()>,
) -> Html {
    let check = move |text: String| {
        team_word(&settled(&text, alphabet), alphabet.language()).err().map(|error| t.word_error(error))
    };
    let on_name =
        on_close.reform(move |spelt: String| dispatch.emit(Action::Risk(settled(&spelt, alphabet))));
    html! {
        <Sheet title={t.team_risks(team + 1)} {on_close}>
            <p>{ t.stake(STAKE) }</p>
            <WordKeys {alphabet}>
                <NameForm label={t.their_word()} action={t.check_spelling()} test_id="secret" {check} {on_name} />
            </WordKeys>
        </Sheet>
    }
}

fn end_question(t: Lang, dispatch: &Callback<Action>, on_close: Callback<()>) -> Html {
    let texts = Question { title: t.end_question(), cost: t.end_cost(), yes: t.end_class_game() };
    question(t, texts, dispatch_action(dispatch, Action::End), on_close)
}

fn cue(standing: &Standing) -> Option<Cue> {
    if standing.game.outcome() == Some(Outcome::Won) {
        return Some(Cue::Ended(Outcome::Won));
    }
    Some(if standing.last?.points > 0 { Cue::Hit } else { Cue::Miss })
}

fn status_line(t: Lang, alphabet: &dyn AlphabetUi, state: &State, standing: &Standing) -> Html {
    let (tone, news) = match (state.repeated, standing.last) {
        (Some(letter), _) => (Tone::Refusal, t.already_tried(&alphabet.mention(t, letter))),
        (None, Some(Scored { by: Move::Call(letter), points: 0, .. })) => {
            (Tone::Miss, t.letter_missed(&alphabet.mention(t, letter)))
        }
        (None, Some(Scored { team, points, .. })) => {
            let tone = if points > 0 { Tone::Hit } else { Tone::Miss };
            (tone, t.team_scored(team + 1, points))
        }
        (None, None) => (Tone::News, String::new()),
    };
    let next =
        if standing.is_word_open() { t.teams_turn(standing.team + 1) } else { t.read_together().to_owned() };
    tone.repeatable_line(state.entered, format!("{news} {next}").trim_start())
}
