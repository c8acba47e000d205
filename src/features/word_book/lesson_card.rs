//! The top of the word book: how much is known, today's lesson, and where its words come from.

use std::rc::Rc;

use guesswork::engine::Date;
use yew::prelude::*;

use crate::features::lesson::saved::lesson_slot;
use crate::features::lesson::source_choice::SourceChoice;
use crate::features::lesson::state::{Action, State};
use crate::features::lesson::{lesson_button, lesson_progress, today};
use crate::features::vocabulary::book::WordBook;
use crate::widgets::hooks::{set_to, use_lang, use_saved_reducer};
use crate::widgets::{Sheet, button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<WordBook>,
    pub today: Date,
}

#[function_component]
pub fn LessonCard(Props { book, today }: &Props) -> Html {
    let t = use_lang();
    let (state, dispatch) = use_saved_reducer(lesson_slot(), State::new);
    let choosing = use_state(|| false);
    let on_close = set_to(&choosing, false);
    let on_choose = on_close.reform(move |source| dispatch.emit(Action::Choose(source, today::today())));
    html! {
        <section class="card">
            { lesson_progress(t, state.lesson.as_ref(), book) }
            { lesson_button(t, state.lesson.as_ref(), book, *today) }
            if state.lesson.is_some() {
                { button("tool", t.change_words(), set_to(&choosing, true)) }
            }
            if *choosing {
                <Sheet title={t.change_words()} {on_close}><SourceChoice {on_choose} /></Sheet>
            }
        </section>
    }
}
