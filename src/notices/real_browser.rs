//! Inside a chat app: the offer to go to the phone's own browser, and why a print or a download did nothing.

use guesswork_storage::{Change, Store};
use yew::prelude::*;

use crate::features::homework::run::ListRun;
use crate::i18n::{Lang, texts};
use crate::platform::page::Signal;
use crate::platform::{in_app, location};
use crate::routes::Route;
use crate::widgets::hooks::{set_to, use_changes, use_lang, use_layout_effect, use_rerender, use_store};
use crate::widgets::{Icon, Placement, ShareButton, Sheet, icon_button, lazy_view, link};

const DECLINED: &str = "offered-real-browser";

lazy_view!(static HELP: Help = help, in play);

texts! {
    in_app_browser => "Games stay in this app.", "이 앱 안에서는 기록이 따로 저장돼요.";
    open_in_browser => "Open in your browser", "브라우저로 열기";
    nothing_happened => "Did nothing happen?", "아무 일도 일어나지 않았나요?";
    in_app_limits => "The browser inside this app may not print or save files. Your own browser can.",
        "앱 안의 브라우저에서는 인쇄나 파일 저장이 안 될 수 있어요. 휴대폰의 브라우저에서는 돼요.";
    paste_in_browser => "If your browser does not open, copy the link and paste it there.",
        "브라우저가 열리지 않으면 링크를 복사해서 브라우저에 붙여 넣어 주세요.";
    saves_stay_in_app => "What is saved in this app stays here. A backup that you copy takes it along.",
        "이 앱에 저장한 기록은 여기에만 있어요. 백업을 복사하면 옮길 수 있어요.";
}

pub fn offer((): ()) -> Html {
    html! { <Offer /> }
}

#[function_component]
fn Offer() -> Html {
    let t = use_lang();
    let store = use_store();
    let rerender = use_rerender();
    let is_declined = use_state(|| store.has_flag(DECLINED));
    let is_helping = use_state(|| false);
    use_changes(Change::Slots);
    let open_help = set_to(&is_helping, true);
    let close_help = set_to(&is_helping, false);
    use_layout_effect((), {
        let open_help = open_help.clone();
        let close_help = close_help.clone();
        move || {
            let on_move = move || {
                close_help.emit(());
                rerender.emit(());
            };
            (Signal::RealBrowserNeeded.listen(move || open_help.emit(())), location::on_change(on_move))
        }
    });

    let is_offered = !*is_declined && !has_played_a_list(&store);
    // If the flag is not saved, the offer is only made again on the next visit.
    let on_decline = set_to(&is_declined, true).reform(move |()| {
        store.set_flag(DECLINED);
    });
    let onclick = if in_app::is_kakaotalk() { None } else { Some(open_help.reform(drop)) };
    html! {
        <>
            if is_offered {
                <div class="notice" role="note">
                    <p>{ t.in_app_browser() }<a href={in_app::link_to_real_browser()} {onclick}>{ t.open_in_browser() }</a></p>
                    { icon_button(Icon::Close, t.close(), on_decline) }
                </div>
            }
            if *is_helping {
                { HELP.show(Placement::Inline, Help { t, on_close: close_help }) }
            }
        </>
    }
}

/// Another browser would start the homework again, and as another pupil.
fn has_played_a_list(store: &Store) -> bool {
    store.read_every::<ListRun>().iter().any(|run| !run.attempts.is_empty())
}

#[derive(Clone)]
struct Help {
    t: Lang,
    on_close: Callback<()>,
}

fn help(Help { t, on_close }: Help) -> Html {
    let address = location::absolute(&location::fragment());
    html! {
        <Sheet title={t.nothing_happened()} {on_close}>
            <p>{ t.in_app_limits() }{ " " }{ t.paste_in_browser() }</p>
            <div class="actions">
                <a class="button primary" href={in_app::link_to_real_browser()}>{ t.open_in_browser() }</a>
                <ShareButton class="button" label={t.copy_link()} text={address} copy_only=true />
            </div>
            <p class="fine-print">{ t.saves_stay_in_app() }{ " " }{ link("", &Route::Stats, t.take_a_backup()) }</p>
        </Sheet>
    }
}
