//! What replaces the keys when a round ends: the replay question, with the review and sharing.

use yew::prelude::*;

use super::result_text::result_text;
use crate::player::round::{Origin, Round};
use crate::ui::ReplayDialog;
use crate::ui::coach::{LetterReview, Review};
use crate::ui::hooks::sets;
use crate::ui::parts::{Icon, ShareButton, Sheet, labelled_button};
use crate::ui::shell::use_lang;
use crate::ui::sitting::Sitting;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub round: Round,
    pub sitting: Sitting,
}

#[function_component]
pub fn Ending(Props { round, sitting }: &Props) -> Html {
    let t = use_lang();
    let reviewing = use_state(|| false);
    let next_word = matches!(round.ticket().origin, Origin::List | Origin::Practice);
    let finished = round.clone();
    html! {
        <>
            <ReplayDialog on_again={sitting.on_again.reform(move |()| finished.clone())}
                on_quit={sitting.on_quit.clone()} {next_word}>
                <div class="afterwards">
                    { labelled_button("tool", Some("review-open"), Icon::Review.view(), t.review(), sets(&reviewing, true)) }
                    if !next_word {
                        <ShareButton class="tool" label={t.share_result()} text={result_text(t, round)} />
                    }
                </div>
                { sitting.end_note.clone() }
            </ReplayDialog>
            if *reviewing {
                <Sheet title={t.review()} on_close={sets(&reviewing, false)}>
                    { match round.clone() {
                        Round::BullsCows(round) => html! { <Review game={round.game} /> },
                        Round::Hangman(round) => html! { <LetterReview {round} words={sitting.words.clone()} /> },
                    } }
                </Sheet>
            }
        </>
    }
}
