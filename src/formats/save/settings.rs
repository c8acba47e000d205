//! The lines for the settings and the language, and for the words that a pack has dealt.

use super::fields::{Reader, Writer};
use super::values::{pack_name, read_pack, read_rules, rules_name};
use super::{LineKind, Salvaged, SaveError, Saved};
use crate::player::deck::Deck;
use crate::player::settings::{LanguageTag, Picture, Settings};

impl Saved for Settings {
    fn to_line(&self) -> String {
        let mut fields = Writer::new(LineKind::Settings, 1);
        fields.put(&rules_name(self.rules));
        fields.put_flag("devious", self.devious_number).put_flag("warn", self.warn);
        fields.put(&pack_name(self.pack)).put_flag("devious", self.devious_word);
        fields.put_flag("balloons", self.picture == Picture::Balloons).finish()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Reader::salvage(line, &[LineKind::Settings], |fields| {
            let rules = read_rules(fields.raw());
            let (devious_number, warn) = (fields.flag("devious"), fields.flag("warn"));
            let pack = read_pack(fields.raw());
            Some(Self {
                rules: fields.or_default(rules),
                devious_number,
                warn,
                pack: fields.or_default(pack),
                devious_word: fields.flag("devious"),
                picture: if fields.flag("balloons") { Picture::Balloons } else { Picture::Gallows },
            })
        })
    }
}

/// The bare tag, because `boot.js` reads and writes it before the wasm arrives.
impl Saved for LanguageTag {
    fn to_line(&self) -> String {
        self.0.clone()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Ok(Salvaged { value: Self(line.to_owned()), whole: true })
    }
}

impl Saved for Deck {
    fn to_line(&self) -> String {
        Writer::new(LineKind::Deck, 1).put_all(&self.dealt).finish()
    }

    fn salvage(line: &str) -> Result<Salvaged<Self>, SaveError> {
        Reader::salvage(line, &[LineKind::Deck], |fields| {
            let mut dealt = Vec::new();
            fields.each(&mut |word| {
                let plain = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
                plain.then(|| dealt.push(word.to_owned()))
            });
            Some(Self { dealt })
        })
    }
}
