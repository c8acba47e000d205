//! The end of a list or a homework: the score, the way to send it, and how each word went.

use std::rc::Rc;

use guesswork_storage::{Reducer, Store};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::assignment::{Homework, Mode};
use super::hand_in::HandInCard;
use super::marks::{Answer, Mark};
use super::playing::Playing;
use super::score::{MARKS, Score};
use super::state::Action;
use crate::features::lesson::plan::Source;
use crate::features::lesson::saved::lesson_slot;
use crate::features::lesson::state as lesson;
use crate::features::lesson::today::today;
use crate::features::lists::library;
use crate::features::lists::saved_list::SavedList;
use crate::features::lists::shared_list::SharedList;
use crate::i18n::{Lang, language_of};
use crate::platform::{clock, location};
use crate::routes::Route;
use crate::widgets::hooks::{dispatch_action, use_lang, use_store};
use crate::widgets::{ShareButton, alert, button, confetti, entry_row, styled, user_text};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub list: Rc<SharedList>,
    pub homework: Option<Rc<Homework>>,
    pub playing: Playing,
    /// The button that starts over.
    pub restart: Html,
    pub dispatch: Callback<Action>,
}

pub fn summary(props: Props) -> Html {
    styled!["shared/rows", "shared/qr", "homework"; html! { <Summary ..props /> }]
}

#[function_component]
fn Summary(Props { list, homework, playing, restart, dispatch }: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    let failed = use_state(|| false);
    let mode = homework.as_ref().map_or(Mode::Hangman, |homework| homework.mode);
    let score = Score { mode, answers: playing.answers(list) };
    let name = &list.list.name;
    let title =
        if homework.is_some() { t.homework_title(name).to_owned() } else { t.list_title(name).to_string() };
    let on_learn = Callback::from({
        let list = list.clone();
        let failed = failed.setter();
        move |()| spawn_local(learn(store.clone(), list.clone(), failed.clone()))
    });
    let sending = match homework {
        Some(homework) => html! {
            <HandInCard homework={homework.clone()} run={playing.run.clone()} results={score.results()} dispatch={dispatch.clone()} />
        },
        None => html! {
            <div class="actions">
                <ShareButton class="button primary" test_id="score-share" label={t.share_score()} text={t.score_text(&title, &score)} />
            </div>
        },
    };
    html! {
        <div class="page wide run-summary">
            <div class="stack summary">
                <p class="lead" lang={language_of(&title)}>{ user_text(&title) }</p>
                <h2 tabindex="-1">{ t.words_known(score.count(Mark::Known), score.answers.len()) }</h2>
                { tallies(t, &score) }
                { sending }
            </div>
            <div class="stack">
                <div class="actions">
                    if score.has_words_to_retry() {
                        { button("button", t.retry_missed(), dispatch_action(dispatch, Action::RetryMissed)) }
                    } else {
                        { confetti() }
                    }
                    { button("button", t.learn_these(), on_learn) }
                    { restart.clone() }
                </div>
                if *failed {
                    { alert(t.list_not_saved()) }
                }
                { for MARKS.into_iter().rev().map(|mark| words_marked(t, &score, mark)) }
            </div>
        </div>
    }
}

fn tallies(t: Lang, score: &Score) -> Html {
    let tally = |mark: Mark| {
        let name = match mark {
            Mark::Known => "known",
            Mark::FoundWithEffort => "effort",
            Mark::Missed => "missed",
        };
        html! { <li data-mark={name}><b>{ score.count(mark) }</b>{ " " }{ t.pupils_mark(mark) }</li> }
    };
    html! { <ul class="mark-tallies">{ for MARKS.map(tally) }</ul> }
}

fn words_marked(t: Lang, score: &Score, mark: Mark) -> Html {
    let row =
        |answer: &Answer| entry_row(&answer.entry, html! { <small>{ t.result_note(answer.result) }</small> });
    html! {
        if score.count(mark) > 0 {
            <section class="card">
                <h3>{ t.pupils_mark(mark) }</h3>
                <ul class="rows">{ for score.marked(mark).map(row) }</ul>
            </section>
        }
    }
}

/// Keeps the list on this device, unless it is there, and makes it the lesson's.
async fn learn(store: Store, list: Rc<SharedList>, failed: UseStateSetter<bool>) {
    let id = list.identity();
    let kept = match library::find(&store, &id).await {
        Ok(Some(_)) => Ok(()),
        Ok(None) | Err(_) => {
            library::save(&store, SavedList::new(&id, clock::epoch_millis(), (*list).clone())).await
        }
    };
    if kept.is_err() {
        failed.set(true);
        return;
    }
    store.update(&lesson_slot(), |saved| {
        let mut state = lesson::State::new(saved);
        state.apply(lesson::Action::Choose(Source::List(id), today()));
        state.lesson
    });
    location::go(&Route::Lesson.to_string());
}
