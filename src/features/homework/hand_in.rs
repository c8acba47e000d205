//! Asks for the pupil's name, and then gives the sealed message and its QR code for the teacher.

use std::rc::Rc;

use guesswork_list_worker::qr::QrCode;
use guesswork_storage::{Change, MAX_PLAYERS, PlayerError, Store};
use yew::prelude::*;

use super::assignment::{Homework, Id};
use super::marks::{HandIn, WordResult, Work};
use super::naming::Naming;
use super::run::ListRun;
use super::state::Action;
use crate::features::players::visit::hand_over;
use crate::i18n::Lang;
use crate::names::isolated;
use crate::platform::{clock, location, random, sharing};
use crate::player_name::{NameError, check_for, own_name};
use crate::routes::Route;
use crate::widgets::hooks::{
    dispatch_action, use_changes, use_counter, use_lang, use_layout_effect, use_store,
};
use crate::widgets::{NameForm, ShareButton, Sheet, alert, button, marked_button, qr_code, result_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub homework: Rc<Homework>,
    pub run: ListRun,
    pub results: Vec<WordResult>,
    pub dispatch: Callback<Action>,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Typing,
    /// Whose name this is.
    Asking(String),
    Failed(PlayerError),
}

#[function_component]
pub fn HandInCard(props: &Props) -> Html {
    let t = use_lang();
    let store = use_store();
    use_changes(Change::Players);
    let stage = use_state(|| Stage::Typing);
    let cancellations = use_counter();
    let name = own_name(&store);
    let is_named = !props.run.pupil.is_empty() && !name.is_empty();
    let sealed = use_sealed(props, if is_named { Some(&name) } else { None });

    let desk = Desk {
        store: store.clone(),
        run: props.run.clone(),
        stage: stage.setter(),
        dispatch: props.dispatch.clone(),
    };
    let on_name = desk.callback(Desk::take_name);
    let check = Callback::from(move |name: String| match check_for(&store, &name) {
        // The question that follows leads to that player.
        Ok(()) | Err(NameError::Taken) => None,
        Err(error) => Some(t.name_error(error)),
    });
    let action = if is_named { t.change_name() } else { t.hand_in() };
    html! {
        <section class={if is_named { "card hand-in named" } else { "card hand-in" }}>
            <div>
                <NameForm key={format!("{name} {}", cancellations.count)} label={t.number_and_name()} initial={name.clone()}
                    is_main={!is_named} {action} {check} {on_name} />
            </div>
            { match &*stage {
                Stage::Typing => Html::default(),
                Stage::Asking(typed) => whose_name(t, &desk, typed, cancellations.increment),
                Stage::Failed(PlayerError::TooMany) => alert(&t.most_players(MAX_PLAYERS)),
                Stage::Failed(_) => alert(t.player_not_saved()),
            } }
            { match &sealed {
                Some(Ok(sealed)) => to_send(t, props, &name, sealed),
                Some(Err(Unsealed)) => alert(t.hand_in_not_made()),
                None => html! { <p class="fine-print">{ t.only_teacher_sees() }</p> },
            } }
        </section>
    }
}

/// What can be done with a typed name.
#[derive(Clone)]
struct Desk {
    store: Store,
    run: ListRun,
    stage: UseStateSetter<Stage>,
    dispatch: Callback<Action>,
}

impl Desk {
    fn callback(&self, step: fn(&Self, String) -> Result<Stage, PlayerError>) -> Callback<String> {
        let desk = self.clone();
        Callback::from(move |name| desk.stage.set(step(&desk, name).unwrap_or_else(Stage::Failed)))
    }

    fn naming(&self, name: &str) -> Naming {
        Naming::of(name, &self.store.player(), &self.store.players(), &self.run)
    }

    fn take_name(&self, name: String) -> Result<Stage, PlayerError> {
        if self.naming(&name) == Naming::Own { self.rename(name) } else { Ok(Stage::Asking(name)) }
    }

    fn rename(&self, name: String) -> Result<Stage, PlayerError> {
        self.store.rename_player(&self.store.player(), &name)?;
        self.dispatch.emit(Action::Name(name));
        Ok(Stage::Typing)
    }

    /// The homework opens for that player, and a new one starts it from nothing.
    fn change_player(&self, name: String) -> Result<Stage, PlayerError> {
        let player = match self.naming(&name) {
            Naming::OfOtherPlayer(player) => player,
            Naming::Own | Naming::Changed => self.store.add_player(&name)?,
        };
        hand_over(&self.store, &player);
        Ok(Stage::Typing)
    }
}

fn whose_name(t: Lang, desk: &Desk, typed: &str, on_cancelled: Callback<()>) -> Html {
    let stage = desk.stage.clone();
    let on_close = on_cancelled.reform(move |()| stage.set(Stage::Typing));
    let on_correct = dispatch_action(&desk.callback(Desk::rename), typed.to_owned());
    let on_other = dispatch_action(&desk.callback(Desk::change_player), typed.to_owned());
    let shown = isolated(typed);
    if let Naming::OfOtherPlayer(_) = desk.naming(typed) {
        return html! {
            <Sheet title={t.other_players_name()} on_close={on_close.clone()}>
                <p>{ t.other_players_name_explained(&shown) }</p>
                <div class="actions">
                    { button("button", t.cancel(), on_close) }
                    { marked_button("button primary", "confirm", t.go_to_their_homework(), on_other) }
                </div>
            </Sheet>
        };
    }
    html! {
        <Sheet title={t.same_pupil_question()} {on_close}>
            <p class="lead">{ format!("{} → {shown}", isolated(&own_name(&desk.store))) }</p>
            { marked_button("button primary", "confirm", t.name_is_corrected(), on_correct) }
            { marked_button("button", "another-pupil", t.another_pupil(), on_other) }
            <p class="fine-print">{ t.another_pupil_explained() }</p>
        </Sheet>
    }
}

struct Sealed {
    link: String,
    /// `None` if the link is too long for one.
    code: Option<QrCode>,
}

/// The player's id cannot be read.
#[derive(Clone)]
struct Unsealed;

/// The hand-in under `name`. Sealing takes randomness, the time and the player's id, so no render does it.
#[hook]
fn use_sealed(props: &Props, name: Option<&String>) -> Option<Result<Rc<Sealed>, Unsealed>> {
    let store = use_store();
    let sealed = use_state(|| None);
    let setter = sealed.setter();
    let homework = props.homework.clone();
    let name = name.cloned();
    let results = props.results.clone();
    let finished = u64::from(props.run.played) * 1000;
    use_layout_effect((name.clone(), results.clone()), move || {
        let Some(name) = name else { return setter.set(None) };
        let work = store.player_id().ok().map(|id| Work {
            player: Id::of_player(&id),
            name,
            finished,
            sent: clock::epoch_millis(),
            results,
        });
        setter.set(Some(work.and_then(|work| seal(&homework, work)).ok_or(Unsealed)));
    });
    (*sealed).clone()
}

fn seal(homework: &Homework, work: Work) -> Option<Rc<Sealed>> {
    let token = HandIn::new(homework, work).to_token(&homework.lock, random::bytes())?;
    let link = location::absolute(&Route::Result(token).to_string());
    Some(Rc::new(Sealed { code: QrCode::new(&link), link }))
}

fn to_send(t: Lang, props: &Props, name: &str, sealed: &Sealed) -> Html {
    let text = t.hand_in_text(&props.homework.title, name, &sealed.link);
    let on_handed = dispatch_action(&props.dispatch, Action::Sent);
    let can_share = sharing::can_share();
    html! {
        <>
            <div class="stack" oncopy={on_handed.reform(drop)}>
                { result_text(t.send_to_teacher(), &text) }
                <div class="actions">
                    if can_share {
                        <ShareButton class="button primary" label={t.send_to_teacher()} text={text.clone()} on_handed={on_handed.clone()} />
                    }
                    <ShareButton class={if can_share { "button" } else { "button primary" }} test_id="result-copy"
                        label={t.copy_for_teacher()} {text} copy_only=true on_handed={on_handed.clone()} />
                </div>
            </div>
            <p class="fine-print">{ t.only_teacher_sees() }</p>
            if let Some(code) = &sealed.code {
                <p class="fine-print">{ t.show_code_to_teacher() }</p>
                { qr_code(t, code, Some("qr")) }
            }
        </>
    }
}
