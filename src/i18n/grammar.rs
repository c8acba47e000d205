//! Plurals, particles and numbers.

use std::fmt::{self, Display};

/// A whole number with commas: `5,040`.
pub struct Grouped(pub usize);

/// A number with two decimals, written without the 10 KB that formatting a float would add.
#[derive(Clone, Copy, PartialEq)]
pub struct Hundredths(pub i32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0..1000 => write!(out, "{}", self.0),
            _ => write!(out, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

impl Hundredths {
    pub fn of(value: f64) -> Self {
        Self((value * 100.0).round() as i32)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// With a plus sign if it is more than 0.
    pub fn signed(self) -> String {
        format!("{}{self}", if self.0 > 0 { "+" } else { "" })
    }
}

impl Display for Hundredths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        write!(out, "{}{}.{:02}", if self.0 < 0 { "−" } else { "" }, size / 100, size % 100)
    }
}

/// `1 guess`, `2 guesses`: for the regular English nouns that the app counts.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", Grouped(number))
}

/// `once`, `twice`, `3 times`.
pub fn times(number: usize) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{number} times"),
    }
}

/// `1, 2 and 3`, with `last` before the last item.
pub fn series(items: &[impl Display], last: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        let before = match index {
            0 => "",
            _ if index + 1 == items.len() => last,
            _ => ", ",
        };
        text += &format!("{before}{item}");
    }
    text
}

/// A digit, a code, a capital letter or a jamo, followed by 은 or 는.
pub fn as_topic(subject: &dyn Display) -> String {
    with_particle(subject, '은', '는')
}

/// A digit, a code, a capital letter or a jamo, followed by 이 or 가.
pub fn as_subject(subject: &dyn Display) -> String {
    with_particle(subject, '이', '가')
}

fn with_particle(word: &dyn Display, after_consonant: char, after_vowel: char) -> String {
    let mut text = word.to_string();
    // 영 일 삼 육 칠 팔 and 엘 엠 엔 알 are closed. A number that ends in 0 is 십, 백 or 천.
    // So are 엘 엠 엔 in Cyrillic, 엡실론 오미크론 입실론, and every Hangul consonant, from 기역 to 히읗.
    let is_closed =
        |last| "013678LMNRЛМНΕΟΥ".chars().any(|closed| closed == last) || matches!(last, 'ㄱ'..='ㅎ');
    text.push(if text.ends_with(is_closed) { after_consonant } else { after_vowel });
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_sound_of_the_last_character() {
        let digits: Vec<String> = (0..10).map(|digit| as_topic(&digit)).collect();
        assert_eq!(digits.join(" "), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는");
        assert_eq!(
            ['L', 'M', 'N', 'R', 'S', 'A'].map(|letter| as_subject(&letter)).join(" "),
            "L이 M이 N이 R이 S가 A가"
        );
        assert_eq!(as_topic(&"2340"), "2340은");
        assert_eq!(
            ['ㄱ', 'ㅏ', 'Ñ', 'Л', 'Ж'].map(|letter| as_topic(&letter)).join(" "),
            "ㄱ은 ㅏ는 Ñ는 Л은 Ж는"
        );
    }

    #[test]
    fn english_counts_agree_with_their_number() {
        assert_eq!(
            [count(1, "guess"), count(0, "miss"), count(5040, "secret")],
            ["1 guess", "0 misses", "5,040 secrets"]
        );
        assert_eq!(series(&[1, 2, 3], " and "), "1, 2 and 3");
    }

    #[test]
    fn hundredths_round_and_keep_their_sign() {
        assert_eq!(Hundredths::of(26274.0 / 5040.0).to_string(), "5.21");
        assert_eq!(
            [-0.056, -0.001, 0.5].map(|value| Hundredths::of(value).signed()),
            ["−0.06", "0.00", "+0.50"]
        );
    }
}
