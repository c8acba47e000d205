//! What a move sounds and feels like, and what is said of a win.

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Score;
use yew::prelude::*;

use super::praise::Praise;
use super::round::Round;
use crate::i18n::Lang;
use crate::platform::feedback;
use crate::settings::Setting;
use crate::widgets::hooks::{Preferences, use_layout_effect, use_preferences};
use crate::widgets::{Placement, confetti, lazy_view, switch};

lazy_view!(static CUE_PLAYER: Props = player, in play);

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Verdict(Score),
    Hit,
    Miss,
    Refusal,
    Ended(Outcome),
}

impl Cue {
    /// In milliseconds.
    fn vibration(self) -> u32 {
        if matches!(self, Self::Ended(_)) { 60 } else { 10 }
    }

    /// In hertz. A verdict rings high for each bull, and lower for each cow.
    fn notes(self) -> Vec<u16> {
        match self {
            Self::Verdict(Score { bulls: 0, cows: 0 }) | Self::Miss => vec![262, 196],
            Self::Verdict(Score { bulls, cows }) => {
                (0..bulls + cows).map(|lamp| if lamp < bulls { 784 } else { 523 }).collect()
            }
            Self::Hit => vec![659, 880],
            Self::Refusal => vec![147],
            Self::Ended(Outcome::Won) => vec![523, 659, 784, 1047, 784, 1047],
            Self::Ended(Outcome::Lost) => vec![392, 330, 262, 196],
        }
    }
}

/// Plays `cue` each time that `entered` grows, with confetti for a win. It is 0 for a game that has only been loaded.
pub fn react_to(entered: usize, cue: Option<Cue>) -> Html {
    html! {
        if entered > 0 {
            { CUE_PLAYER.show(Placement::Quiet, Props { entered, cue }) }
        }
    }
}

fn player(props: Props) -> Html {
    html! { <CuePlayer ..props /> }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    entered: usize,
    cue: Option<Cue>,
}

#[function_component]
fn CuePlayer(&Props { entered, cue }: &Props) -> Html {
    let settings = use_preferences().settings;
    use_layout_effect(entered, move || {
        let Some(cue) = cue else { return };
        if settings.sound {
            feedback::play(&cue.notes());
        }
        if settings.vibration {
            feedback::vibrate(cue.vibration());
        }
    });
    if cue == Some(Cue::Ended(Outcome::Won)) { confetti() } else { Html::default() }
}

/// For the style sheet.
pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    }
}

/// The first line of a win's status.
pub fn praise_line(t: Lang, round: &Round) -> Option<Html> {
    let praise = Praise::of(round)?;
    Some(html! {
        <p class="praise" key="praise" data-stars={praise.stars().to_string()}>{ t.praise(round.kind(), praise) }</p>
    })
}

pub fn feedback_switches(Preferences { lang: t, settings, change, .. }: &Preferences) -> Html {
    let on_sound = change.reform(|on| {
        // A sample, and the tap that iOS wants before it allows any sound.
        if on {
            feedback::play(&Cue::Hit.notes());
        }
        Setting::Sound(on)
    });
    html! {
        <>
            { switch(t.option_sound(), t.sound_explained(), settings.sound, &on_sound) }
            if feedback::can_vibrate() {
                { switch(t.option_vibration(), t.vibration_explained(), settings.vibration,
                    &change.reform(Setting::Vibration)) }
            }
        </>
    }
}
