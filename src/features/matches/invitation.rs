//! The message that asks a group to join a match.

use yew::prelude::*;

use super::contest::Match;
use super::link::route;
use crate::i18n::Lang;
use crate::platform::{location, sharing};
use crate::widgets::{Icon, ShareButton, SheetButton};

/// The message as a chat will show it, and the buttons that send it.
pub fn invitation(t: Lang, contest: &Match) -> Html {
    let link = location::absolute(&route(contest, &[]).to_string());
    let heading = t.match_invitation(contest);
    let text = format!("{heading}\n{link}");
    html! {
        <>
            <p class="invitation">{ heading }<small lang="en" translate="no">{ link }</small></p>
            <div class="actions">
                if sharing::can_share() {
                    <ShareButton class="button primary" label={t.send_invitation()} text={text.clone()} />
                    <ShareButton class="button" label={t.copy_invitation()} {text} copy_only=true />
                } else {
                    <ShareButton class="button primary" label={t.copy_invitation()} {text} />
                }
            </div>
        </>
    }
}

/// It opens a sheet, which stops the clock. A device's own share sheet would cover the board unnoticed.
pub fn invite_button(t: Lang, contest: &Match) -> Html {
    html! {
        <SheetButton icon={Icon::Share} label={t.invite()} title={t.invite_friends()}>
            { invitation(t, contest) }
            <p class="fine-print">{ t.clock_stopped() }</p>
        </SheetButton>
    }
}
