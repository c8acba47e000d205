//! How the library's values are spelt in a save. A field of such a type says `#[serde(with = "saved_form")]`.
//!
//! Each is read back through the engine, so a save cannot hold what the rules forbid.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use guesswork::engine::Date;
use guesswork::engine::bulls_cows::{self, Code, Highest, Length, Rules, Score, Turn, TurnLimit, Zero};
use guesswork::engine::hangman::{self, Entry, Language, Move, Word};
use guesswork::solver::Strength;
use guesswork::solver::puzzle::Grade;
use guesswork_seal::{Key, Lock};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAX_ID: usize = 64;

pub trait SavedForm: Sized {
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;

    fn from_form(form: Self::Form) -> Option<Self>;
}

pub fn serialize<T: SavedForm, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_form().serialize(serializer)
}

pub fn deserialize<'de, T: SavedForm, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_form(T::Form::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("against the rules"))
}

/// Ids become parts of routes and storage keys, so they are kept plain.
pub fn is_plain_id(id: &str) -> bool {
    (1..=MAX_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Either half of a key pair and then its salt, in base64.
struct SaltedKey {
    key: [u8; 32],
    salt: [u8; 16],
}

impl SaltedKey {
    fn encode(&self) -> String {
        URL_SAFE_NO_PAD.encode([&self.key[..], &self.salt].concat())
    }

    fn decode(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (&key, salt) = bytes.split_first_chunk()?;
        Some(Self { key, salt: salt.try_into().ok()? })
    }
}

impl SavedForm for Lock {
    type Form = String;

    fn to_form(&self) -> String {
        SaltedKey { key: self.public_key, salt: self.salt }.encode()
    }

    fn from_form(text: String) -> Option<Self> {
        let SaltedKey { key, salt } = SaltedKey::decode(&text)?;
        Some(Self { public_key: key, salt })
    }
}

impl SavedForm for Key {
    type Form = String;

    fn to_form(&self) -> String {
        SaltedKey { key: self.secret, salt: self.salt }.encode()
    }

    fn from_form(text: String) -> Option<Self> {
        let SaltedKey { key, salt } = SaltedKey::decode(&text)?;
        Some(Self { secret: key, salt })
    }
}

impl<T: SavedForm> SavedForm for Option<T> {
    type Form = Option<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.as_ref().map(T::to_form)
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        match form {
            Some(form) => T::from_form(form).map(Some),
            None => Some(None),
        }
    }
}

impl<T: SavedForm> SavedForm for Vec<T> {
    type Form = Vec<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.iter().map(T::to_form).collect()
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::from_form).collect()
    }
}

impl<T: SavedForm, const N: usize> SavedForm for [T; N] {
    type Form = Vec<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.iter().map(T::to_form).collect()
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        Vec::<T>::from_form(form)?.try_into().ok()
    }
}

impl SavedForm for Date {
    type Form = String;

    fn to_form(&self) -> String {
        self.to_string()
    }

    fn from_form(text: String) -> Option<Self> {
        text.parse().ok()
    }
}

impl SavedForm for Grade {
    type Form = u8;

    fn to_form(&self) -> u8 {
        self.number()
    }

    fn from_form(number: u8) -> Option<Self> {
        Self::new(number)
    }
}

impl SavedForm for Strength {
    type Form = String;

    fn to_form(&self) -> String {
        let name = match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        };
        name.to_owned()
    }

    fn from_form(name: String) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.to_form() == name)
    }
}

/// Open values, so that further rules need no new format.
#[derive(Serialize, Deserialize)]
pub struct RulesForm {
    places: usize,
    digits: String,
    leading_zero: bool,
    repeats: bool,
    turns: Option<usize>,
}

impl SavedForm for Rules {
    type Form = RulesForm;

    fn to_form(&self) -> RulesForm {
        let digits = self.digits();
        RulesForm {
            places: self.length.digits(),
            digits: format!("{}-{}", digits.start(), digits.end()),
            leading_zero: self.zero == Zero::Anywhere,
            repeats: self.repeats,
            turns: self.limit.turns(),
        }
    }

    fn from_form(form: RulesForm) -> Option<Self> {
        let &[lowest, b'-', highest] = form.digits.as_bytes() else { return None };
        let zero = match lowest {
            b'0' if form.leading_zero => Zero::Anywhere,
            b'0' => Zero::NotFirst,
            b'1' => Zero::Never,
            _ => return None,
        };
        Some(Self {
            length: Length::of(form.places)?,
            zero,
            highest: Highest::of(highest.checked_sub(b'0')?)?,
            repeats: form.repeats,
            limit: TurnLimit::ALL.into_iter().find(|limit| limit.turns() == form.turns)?,
        })
    }
}

/// Whoever holds it checks it against their own rules.
impl SavedForm for Code {
    type Form = String;

    fn to_form(&self) -> String {
        self.to_string()
    }

    fn from_form(text: String) -> Option<Self> {
        Rules { length: Length::of(text.len())?, repeats: true, ..Rules::default() }.parse(&text).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct TurnForm {
    guess: String,
    bulls: u8,
    cows: u8,
}

impl SavedForm for Turn {
    type Form = TurnForm;

    fn to_form(&self) -> TurnForm {
        TurnForm { guess: self.guess.to_form(), bulls: self.score.bulls, cows: self.score.cows }
    }

    fn from_form(TurnForm { guess, bulls, cows }: TurnForm) -> Option<Self> {
        let score = Length::of(guess.len())?.scores().find(|&score| score == Score { bulls, cows })?;
        Some(Self { guess: Code::from_form(guess)?, score })
    }
}

#[derive(Serialize, Deserialize)]
pub struct BullsCowsForm {
    rules: RulesForm,
    secret: String,
    guesses: Vec<String>,
    gave_up: bool,
}

impl SavedForm for bulls_cows::Game {
    type Form = BullsCowsForm;

    fn to_form(&self) -> BullsCowsForm {
        BullsCowsForm {
            rules: self.rules().to_form(),
            secret: self.secret().to_form(),
            guesses: self.guesses().iter().map(Code::to_form).collect(),
            gave_up: self.given_up(),
        }
    }

    fn from_form(form: BullsCowsForm) -> Option<Self> {
        let mut game = Self::new(Rules::from_form(form.rules)?, Code::from_form(form.secret)?).ok()?;
        for guess in form.guesses {
            game.guess(Code::from_form(guess)?).ok()?;
        }
        if form.gave_up {
            game.give_up();
        }
        Some(game)
    }
}

/// Its tag. A line that has none is English.
impl SavedForm for Language {
    type Form = String;

    fn to_form(&self) -> String {
        self.tag().to_owned()
    }

    fn from_form(tag: String) -> Option<Self> {
        if tag.is_empty() { Some(Self::English) } else { Self::from_tag(&tag) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct HangmanForm {
    word: String,
    #[serde(default)]
    language: String,
    tried: String,
    /// Each risked word, after its place among the moves from 0: `2 tiger`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    risked: Vec<String>,
    gave_up: bool,
}

impl SavedForm for hangman::Game {
    type Form = HangmanForm;

    fn to_form(&self) -> HangmanForm {
        let mut tried = String::new();
        let mut risked = Vec::new();
        for (place, made) in self.moves().iter().enumerate() {
            match made {
                Move::Letter(letter) => tried.push(char::from(*letter)),
                Move::Word(word) => risked.push(format!("{place} {word}")),
            }
        }
        HangmanForm {
            word: self.word().as_str().to_owned(),
            language: self.word().language().to_form(),
            tried,
            risked,
            gave_up: self.given_up(),
        }
    }

    fn from_form(form: HangmanForm) -> Option<Self> {
        let language = Language::from_form(form.language)?;
        let alphabet = language.alphabet();
        let mut game = Self::new(Word::new(&form.word, language).ok()?);
        let mut letters = form.tried.chars();
        for risked in &form.risked {
            let (place, word) = risked.split_once(' ')?;
            for _ in game.moves().len()..place.parse().ok()? {
                game.guess(alphabet.guessed_by(letters.next()?).ok()?).ok()?;
            }
            game.risk(&Word::new(word, language).ok()?).ok()?;
        }
        for letter in letters {
            game.guess(alphabet.guessed_by(letter).ok()?).ok()?;
        }
        if form.gave_up {
            game.give_up();
        }
        Some(game)
    }
}

#[derive(Serialize, Deserialize)]
pub struct EntryForm {
    word: String,
    #[serde(default)]
    language: String,
    meaning: String,
    clue: String,
}

impl SavedForm for Entry {
    type Form = EntryForm;

    fn to_form(&self) -> EntryForm {
        let Self { word, meaning, clue } = self.clone();
        EntryForm { language: word.language().to_form(), word: word.into(), meaning, clue }
    }

    fn from_form(EntryForm { word, language, meaning, clue }: EntryForm) -> Option<Self> {
        let word = Word::new(&word, Language::from_form(language)?).ok()?;
        Some(Self { word, meaning, clue })
    }
}
