//! The lines for the settings, and for the words that a pack has dealt.

use super::values::{pack_name, read_pack, read_rules, rules_name};
use super::{Reader, Saved, Writer};
use crate::player::deck::Deck;
use crate::player::settings::{Picture, Settings};

impl Saved for Settings {
    fn write(&self, fields: &mut Writer) {
        fields.put(&"settings").put(&rules_name(self.rules));
        fields.put_flag("devious", self.devious_number).put_flag("warn", self.warn);
        fields.put(&pack_name(self.pack)).put_flag("devious", self.devious_word);
        fields.put_flag("balloons", self.picture == Picture::Balloons);
    }

    fn read(fields: &mut Reader<'_>) -> Option<Self> {
        fields.flag("settings").then_some(())?;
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
    }
}

impl Saved for Deck {
    fn write(&self, fields: &mut Writer) {
        fields.put(&"deck").put_all(&self.dealt);
    }

    fn read(fields: &mut Reader<'_>) -> Option<Self> {
        fields.flag("deck").then_some(())?;
        let mut dealt = Vec::new();
        fields.each(&mut |word| {
            let plain = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
            plain.then(|| dealt.push(word.to_owned()))
        });
        Some(Self { dealt })
    }
}
