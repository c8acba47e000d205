//! Saying a word aloud, where the browser has a voice for it.

use gloo::events::EventListener;
use gloo::utils::window;
use guesswork::engine::hangman::{Language, Word};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesis() -> Option<SpeechSynthesis> {
    if super::has(&window(), "speechSynthesis") { window().speech_synthesis().ok() } else { None }
}

/// Android and Chrome list no voice until some time after they are first asked.
pub fn ask_for_voices() {
    if let Some(synthesis) = synthesis() {
        synthesis.get_voices();
    }
}

/// Another language's voice would teach the wrong sounds, so there may be none. A voice on the device
/// works offline.
fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::from);
    // Korean schools teach American English. For the others it is the home country, as in `es-ES`.
    let usual_region = if language == Language::English { "US" } else { language.tag() };
    let rank = |voice: &SpeechSynthesisVoice| {
        // Apple lists novelty voices such as Bubbles first; Samantha is its usual one.
        (
            !voice.lang().get(3..5).is_some_and(|region| region.eq_ignore_ascii_case(usual_region)),
            !voice.local_service(),
            !voice.default(),
            voice.name() != "Samantha",
        )
    };
    voices.filter(|voice| speaks(&voice.lang(), language)).min_by_key(rank)
}

/// Android writes `en_US` for `en-US`.
fn speaks(voice_tag: &str, language: Language) -> bool {
    language != Language::Other && voice_tag.split(['-', '_']).next() == Some(language.tag())
}

pub fn can_speak(language: Language) -> bool {
    voice_for(language).is_some()
}

pub fn on_voices(changed: impl Fn() + 'static) -> Option<EventListener> {
    let synthesis = synthesis().filter(|synthesis| super::has(synthesis, "addEventListener"))?;
    Some(EventListener::new(&synthesis, "voiceschanged", move |_| changed()))
}

/// `None` if nothing is said.
pub fn speak(word: &Word) -> Option<()> {
    let synthesis = synthesis()?;
    let voice = voice_for(word.language())?;
    let utterance = SpeechSynthesisUtterance::new_with_text(word.as_str()).ok()?;
    utterance.set_lang(&voice.lang().replace('_', "-"));
    // Android takes the language from `lang` alone, so a voice that is refused is no reason to stop.
    let _ = js_sys::Reflect::set(&utterance, &"voice".into(), &voice);
    synthesis.cancel();
    synthesis.speak(&utterance);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_fits_by_its_whole_language() {
        assert!(speaks("ko-KR", Language::Korean));
        assert!(speaks("es_MX", Language::Spanish));
        // Konkani.
        assert!(!speaks("kok-IN", Language::Korean));
        assert!(!speaks("und", Language::Other));
    }
}
