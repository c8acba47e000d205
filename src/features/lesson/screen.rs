//! `#/words/lesson`: today's ten words.

use yew::prelude::*;

use super::plan::Source;
use super::saved::lesson_slot;
use super::state::{Action, State};
use super::today::today;
use super::turns::Turns;
use super::unfinished_review::UnfinishedReview;
use crate::platform::location;
use crate::routes::Route;
use crate::settings::Setting;
use crate::widgets::hooks::{
    use_effect_when, use_layout_effect, use_preferences, use_saved_reducer, use_today,
};
use crate::widgets::{Screen, keyed};

#[function_component]
pub fn LessonScreen() -> Html {
    let preferences = use_preferences();
    let date = use_today();
    // The hook keeps the first render's closure, so `date` is the day on which the player arrived.
    let (state, dispatch) = use_saved_reducer(lesson_slot(), move |saved| State::open(saved, date, today()));
    use_layout_effect(date, {
        let dispatch = dispatch.clone();
        move || dispatch.emit(Action::DateIs(today()))
    });
    let lesson = state.lesson.clone().expect("`State::open` begins a lesson where there is none");
    let resumes_a_turn = use_memo((), |()| lesson.current().is_some());
    // Reviewing missed words asks for no Korean meanings, and a choice that the player has made stands.
    let starts_learning = lesson.source != Source::Unchosen && preferences.settings.learning.is_none();
    let change = preferences.change.clone();
    use_effect_when(starts_learning, move || change.emit(Setting::Learning(true)));

    // The history is read once for each key.
    let list_id = lesson.source.list_id().unwrap_or_default();
    let key = format!("{} {} {list_id}", lesson.id, lesson.earlier_words);
    let turns = keyed(key, html! { <Turns {lesson} {dispatch} /> });
    if *resumes_a_turn {
        html! { <Screen title={preferences.lang.lesson()}>{ turns }</Screen> }
    } else {
        html! { <Screen title={preferences.lang.lesson()}><UnfinishedReview>{ turns }</UnfinishedReview></Screen> }
    }
}

/// `#/words/review`, where earlier releases had the due words apart from the lesson.
#[function_component]
pub fn ReviewScreen() -> Html {
    let t = use_preferences().lang;
    html! { <Screen title={t.lesson()}><UnfinishedReview><ToLesson /></UnfinishedReview></Screen> }
}

#[function_component]
fn ToLesson() -> Html {
    use_layout_effect((), || location::replace(&Route::Lesson.to_string()));
    Html::default()
}
