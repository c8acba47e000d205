//! What replaces the keys when a round ends: the replay question, with the review and sharing.

use yew::prelude::*;

use super::result_text::result_text;
use crate::i18n::Lang;
use crate::player::round::{Origin, Round};
use crate::ui::ReplayDialog;
use crate::ui::coach::{LetterReview, Review, ReviewButton};
use crate::ui::parts::ShareButton;
use crate::ui::sitting::Sitting;

pub fn ending(t: Lang, round: Round, sitting: &Sitting) -> Html {
    let next_word = matches!(round.ticket().origin, Origin::List | Origin::Practice);
    let text = result_text(t, &round);
    let review = match round.clone() {
        Round::BullsCows(round) => html! { <Review game={round.game} /> },
        Round::Hangman(round) => html! { <LetterReview {round} words={sitting.words.clone()} /> },
    };
    let on_again = sitting.on_again.reform(move |()| round.clone());
    html! {
        <ReplayDialog {on_again} on_quit={sitting.on_quit.clone()} {next_word}>
            <div class="afterwards">
                <ReviewButton>{ review }</ReviewButton>
                if !next_word {
                    <ShareButton class="tool" label={t.share_result()} {text} />
                }
            </div>
            { sitting.end_note.clone() }
        </ReplayDialog>
    }
}
