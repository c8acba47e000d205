//! A player's five games, guess by guess.

use guesswork::engine::bulls_cows::Game;
use yew::prelude::*;

use crate::games::bulls_cows::{Marked, TurnList, sentence, unmarked};
use crate::i18n::Lang;

pub fn moves(t: Lang, games: &[Game]) -> Html {
    let game = |(place, game): (usize, &Game)| {
        let answer = t.answer_is(Marked(game.secret()));
        let title = format!("{} · {answer}", t.game_of_match(place + 1, games.len()));
        html! {
            <section class="moves" style={format!("--rows:{}", game.guesses().len())}>
                <h3>{ sentence(game.rules(), &title) }</h3>
                if game.guesses().is_empty() {
                    <p class="fine-print">{ t.no_moves() }</p>
                } else {
                    <TurnList rules={game.rules()} turns={game.turns().collect::<Vec<_>>()} playing=false only_played=true label={unmarked(&title)} />
                }
            </section>
        }
    };
    games.iter().enumerate().map(game).collect()
}
