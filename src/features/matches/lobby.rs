//! A match before its first game: inviting the others, and joining.

use yew::prelude::*;

use super::contest::Match;
use super::invitation::invitation;
use super::join_form::{JoinForm, start_run};
use super::poster::poster;
use super::state::Action;
use crate::i18n::Lang;

/// For the player who has made the match, and has yet to tell anyone. The name's field leaves the focus
/// alone, or a second Enter would skip the invitation, and a phone's keyboard would cover it.
pub fn hosts_lobby(t: Lang, contest: &Match, dispatch: &Callback<Action>) -> Html {
    html! {
        <>
            { poster(t, &t.match_name(contest)) }
            <section class="card">
                <h2>{ t.invite_friends() }</h2>
                { invitation(t, contest) }
            </section>
            <section class="card">
                <JoinForm label={t.start_first_game()} is_main=false takes_focus=false on_name={join(contest, dispatch)} />
            </section>
        </>
    }
}

pub fn guests_lobby(t: Lang, contest: &Match, dispatch: &Callback<Action>) -> Html {
    html! {
        <>
            { poster(t, &t.match_name(contest)) }
            <section class="card">
                <p class="variant">{ t.rules(contest.rules) }</p>
                <JoinForm label={t.join_match()} is_main=true on_name={join(contest, dispatch)} />
            </section>
        </>
    }
}

fn join(contest: &Match, dispatch: &Callback<Action>) -> Callback<String> {
    let contest = contest.clone();
    dispatch.reform(move |name| Action::Join(start_run(contest.clone(), name)))
}
