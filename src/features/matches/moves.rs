//! A player's five games, guess by guess.

use guesswork::engine::bulls_cows::Game;
use yew::prelude::*;

use crate::games::bulls_cows::{TurnList, sentence_view};
use crate::i18n::Lang;

pub fn moves(t: Lang, games: &[Game]) -> Html {
    let game = |(place, game): (usize, &Game)| {
        let title = format!("{} · {}", t.game_of_match(place + 1, games.len()), t.answer_is(game.secret()));
        html! {
            <section class="moves" style={format!("--rows:{}", game.guesses().len())}>
                <h3>{ sentence_view(game.rules(), &title, &[game.secret()]) }</h3>
                if game.guesses().is_empty() {
                    <p class="fine-print">{ t.no_moves() }</p>
                } else {
                    <TurnList rules={game.rules()} turns={game.turns().collect::<Vec<_>>()} playing=false only_played=true label={title} />
                }
            </section>
        }
    };
    games.iter().enumerate().map(game).collect()
}
