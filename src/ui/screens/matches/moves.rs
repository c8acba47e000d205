//! A player's five games, guess by guess.

use yew::prelude::*;

use crate::engine::bulls_cows::Game;
use crate::i18n::Lang;
use crate::ui::boards::bulls_cows::TurnList;

pub fn moves(t: Lang, games: &[Game]) -> Html {
    let game = |(place, game): (usize, &Game)| {
        let title = format!("{} · {}", t.game_of_match(place + 1, games.len()), t.answer_is(game.secret()));
        html! {
            <section class="moves" style={format!("--rows:{}", game.guesses().len())}>
                <h3>{ &title }</h3>
                if game.guesses().is_empty() {
                    <p class="fine-print">{ t.review_nothing() }</p>
                } else {
                    <TurnList rules={game.rules()} turns={game.turns().collect::<Vec<_>>()} playing=false only_played=true label={title} />
                }
            </section>
        }
    };
    games.iter().enumerate().map(game).collect()
}
