//! The two pictures that count misses. Each has nine stages.

use yew::prelude::*;

use crate::engine::Outcome;
use crate::engine::hangman::{CHANCES, Game};
use crate::i18n::Lang;
use crate::player::settings::Picture;

/// Ground, post, beam, rope, head, body, arms, and each leg.
const GALLOWS: [&str; CHANCES] = [
    "M36 150h128",
    "M62 150V12",
    "M62 12h68M62 38l26-26",
    "M130 12v20",
    "M130 32a15 15 0 1 0 .01 0",
    "M130 62v40",
    "M110 90l20-18 20 18",
    "M130 102l-16 30",
    "M130 102l16 30",
];

/// The centres of the balloons, in the order in which they burst.
const BALLOONS: [(i32, i32); CHANCES] =
    [(52, 48), (148, 48), (70, 24), (130, 24), (100, 17), (74, 62), (126, 62), (87, 42), (113, 42)];

pub fn picture(t: Lang, picture: Picture, game: &Game) -> Html {
    let misses = game.misses();
    let won = game.outcome() == Some(Outcome::Won);
    html! {
        <div class="picture">
            <svg viewBox="0 0 200 160" role="img" aria-label={t.picture_stage(misses)}
                data-stage={misses.to_string()} data-won={won.then_some("")}>
                { match picture {
                    Picture::Gallows => gallows(misses),
                    Picture::Balloons => balloons(misses),
                } }
            </svg>
        </div>
    }
}

fn path(class: &'static str, d: impl Into<AttrValue>) -> Html {
    html! { <path {class} d={d.into()} /> }
}

/// The frame is dotted in from the start, so that the picture is never empty.
fn gallows(misses: usize) -> Html {
    let part = |(stage, d): (usize, &'static str)| match stage {
        0..4 => path(if stage < misses { "drawn" } else { "to-come" }, d),
        _ if stage < misses => path("drawn figure", d),
        _ => Html::default(),
    };
    GALLOWS.into_iter().enumerate().map(part).collect()
}

/// A cat in a basket, which comes gently down to the ground as its balloons burst.
fn balloons(misses: usize) -> Html {
    let afloat = || BALLOONS.into_iter().enumerate().skip(misses);
    let string = |(_, (x, y))| path("string", format!("M{x} {y}L100 90"));
    let balloon = |(index, (x, y)): (usize, (i32, i32))| {
        let class = ["balloon", "balloon second", "balloon third"][index % 3];
        path(class, format!("M{x} {y}m0 16c-19-9-16-31 0-31s19 22 0 31"))
    };
    html! {
        <>
            { path("ground", "M36 152h128") }
            <g class="flight" style={format!("--misses:{misses}")}>
                <g>{ for afloat().map(string) }</g>
                <g>{ for afloat().map(balloon) }</g>
                { path("string", "M82 112q18-44 36 0") }
                { path("cat", "M88 112V96l7 5h10l7-5v16") }
                { path("face", "M95 106.5v.1M105 106.5v.1") }
                { path("basket", "M80 112h40l-5 19H85z") }
            </g>
        </>
    }
}
