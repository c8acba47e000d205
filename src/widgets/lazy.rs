//! Views whose code loads on first use. `docs/loading.md` tells how a release is split into parts.

use std::pin::Pin;
use std::sync::OnceLock;

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::buttons::button;
use super::hooks::{Counter, use_counter, use_lang, use_loaded};
use super::messages::{failure, notice_card, waiting};
use super::screen::Screen;
use crate::parts::NotLoaded;

/// How long after a board appears its later parts are fetched, in milliseconds.
const IDLE_DELAY: u32 = 1000;

/// `lazy_view!(static NAME: Argument = view, in part)` declares a [`LazyView`] of the function `view`.
/// All that only `view` reaches goes into the file of `part`, so nothing else may name `view`.
macro_rules! lazy_view {
    (
        $(#[$attribute:meta])*
        $visibility:vis static $name:ident: $argument:ty = $view:ident, in $part:ident
    ) => {
        $(#[$attribute])*
        $visibility static $name: $crate::widgets::LazyView<$argument> = {
            $crate::parts::lazy_fn!(
                #[allow(non_snake_case)]
                async fn $name() -> fn($argument) -> yew::Html = $view, in $part
            );
            $crate::widgets::LazyView::new(|| Box::pin($name()))
        };
    };
}

pub(crate) use lazy_view;

type View<A> = fn(A) -> Html;
type Fetch<T> = Pin<Box<dyn Future<Output = Result<T, NotLoaded>>>>;

pub struct LazyView<A> {
    view: OnceLock<View<A>>,
    fetch: fn() -> Fetch<View<A>>,
}

/// What a lazy view stands for, and so how its wait and its failure look.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    Screen,
    Board,
    Inline,
    /// Something that nobody waits for, so neither its wait nor its failure is shown.
    Quiet,
}

impl<A: Clone> LazyView<A> {
    pub const fn new(fetch: fn() -> Fetch<View<A>>) -> Self {
        Self { view: OnceLock::new(), fetch }
    }

    /// The view of `argument`; or, until its code has come, a wait or a failure with a retry.
    pub fn show(&'static self, placement: Placement, argument: A) -> Html {
        let view = Callback::from(move |()| self.view.get().map(|view| view(argument.clone())));
        html! { <Lazy {placement} {view} load={Callback::from(|()| self.load())} /> }
    }

    /// Fetches its code soon, so that no game waits for it, unless the timer is dropped first.
    pub fn fetch_when_idle(&'static self) -> Timeout {
        // A failure is told only when the view is wanted, which tries again.
        Timeout::new(IDLE_DELAY, || spawn_local(async { drop(self.load().await) }))
    }

    /// Fetches its code, after which it shows with no wait.
    pub fn load(&'static self) -> Fetch<()> {
        Box::pin(async {
            let view = (self.fetch)().await?;
            self.view.get_or_init(|| view);
            Ok(())
        })
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    placement: Placement,
    view: Callback<(), Option<Html>>,
    load: Callback<(), Fetch<()>>,
}

#[function_component]
fn Lazy(Props { placement, view, load }: &Props) -> Html {
    let t = use_lang();
    let Counter { count: tries, increment: retry } = use_counter();
    let loading = load.emit(());
    let failed_try = use_loaded(tries, async move { loading.await.err().map(|NotLoaded| tries) });

    view.emit(()).unwrap_or_else(|| {
        let stand_in = match placement {
            Placement::Quiet => Html::default(),
            _ if failed_try.is_none_or(|failed| *failed != Some(tries)) => waiting(t),
            Placement::Inline => failure(t, t.part_failed(), retry),
            Placement::Screen | Placement::Board => {
                notice_card(t.part_failed(), button("button primary", t.retry(), retry))
            }
        };
        match placement {
            Placement::Screen => html! { <Screen title={t.app_name()}>{ stand_in }</Screen> },
            Placement::Board | Placement::Inline | Placement::Quiet => stand_in,
        }
    })
}
