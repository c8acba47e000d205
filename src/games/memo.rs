//! The notes on digits that Bulls and Cows players keep on paper.

use crate::saved_form::SavedForm;

/// What the player believes about a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Out,
    In,
    /// In this place, counted from 0.
    At(u8),
}

impl Mark {
    pub const ALL: [Self; 7] =
        [Self::Out, Self::In, Self::At(0), Self::At(1), Self::At(2), Self::At(3), Self::At(4)];

    fn bit(self) -> u8 {
        match self {
            Self::Out => 1,
            Self::In => 2,
            Self::At(place) => 4 << place,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Out => 'x',
            Self::In => 'o',
            Self::At(place) => char::from(b'1' + place),
        }
    }
}

/// The marks of each of the digits 0 to 9, as bits. Only places go together, where a digit may repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memo([u8; 10]);

impl Memo {
    pub fn has(&self, digit: u8, mark: Mark) -> bool {
        self.0[usize::from(digit)] & mark.bit() != 0
    }

    pub fn marks(self, digit: u8) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |&mark| self.has(digit, mark))
    }

    /// A digit's mark. Of several places, it is the first.
    pub fn mark(&self, digit: u8) -> Option<Mark> {
        self.marks(digit).next()
    }

    /// A digit that is marked only for other places is, in this one, only known to be in the secret.
    pub fn mark_in_place(&self, digit: u8, place: usize) -> Option<Mark> {
        let here = Mark::At(place as u8);
        match self.mark(digit) {
            Some(Mark::At(_)) => Some(if self.has(digit, here) { here } else { Mark::In }),
            mark => mark,
        }
    }

    pub fn set(&mut self, digit: u8, mark: Option<Mark>) {
        self.0[usize::from(digit)] = mark.map_or(0, Mark::bit);
    }

    /// Sets a digit's mark, or rubs it out if it is already that.
    pub fn toggle(&mut self, digit: u8, mark: Mark) {
        if self.has(digit, mark) {
            self.set(digit, None);
        } else {
            self.set(digit, Some(mark));
        }
    }

    /// Marks a digit for a place, or rubs that place out. It keeps its other places.
    pub fn toggle_place(&mut self, digit: u8, place: u8) {
        let bits = &mut self.0[usize::from(digit)];
        *bits &= !(Mark::Out.bit() | Mark::In.bit());
        *bits ^= Mark::At(place).bit();
    }

    /// Takes from `changed` the marks of each digit that has other marks in `earlier`.
    pub fn take_changes(&mut self, earlier: Self, changed: Self) {
        for digit in 0..self.0.len() {
            if changed.0[digit] != earlier.0[digit] {
                self.0[digit] = changed.0[digit];
            }
        }
    }
}

/// For each digit from 0: `-` no mark, `x` out, `o` in, or its places from `1`, with `+` between them.
impl SavedForm for Memo {
    type Form = String;

    fn to_form(&self) -> String {
        let mut text = String::new();
        for digit in 0..=9 {
            let mut marks = self.marks(digit);
            text.push(marks.next().map_or('-', Mark::symbol));
            for mark in marks {
                text.push('+');
                text.push(mark.symbol());
            }
        }
        text
    }

    fn from_form(text: String) -> Option<Self> {
        let mark_of = |symbol| Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
        let mut symbols = text.chars().peekable();
        let mut memo = Self::default();
        for digit in 0..=9 {
            match symbols.next()? {
                '-' => {}
                symbol => memo.set(digit, Some(mark_of(symbol)?)),
            }
            while symbols.next_if_eq(&'+').is_some() {
                let Mark::At(place) = mark_of(symbols.next()?)? else { return None };
                memo.toggle_place(digit, place);
            }
        }
        if symbols.next().is_none() { Some(memo) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_that_repeats_has_several_places_and_loses_one_at_a_time() {
        let mut memo = Memo::default();
        memo.toggle(2, Mark::Out);
        for place in [4, 0, 2] {
            memo.toggle_place(2, place);
        }
        assert_eq!(memo.marks(2).collect::<Vec<_>>(), [Mark::At(0), Mark::At(2), Mark::At(4)]);
        memo.toggle_place(2, 2);
        assert_eq!(memo.to_form(), "--1+5-------");
        memo.toggle(2, Mark::In);
        assert_eq!(memo.to_form(), "--o-------");
    }

    #[test]
    fn a_saved_memo_is_read_whole_or_not_at_all() {
        for text in ["x1o4------", "-5-------1+2+3+4+5"] {
            assert_eq!(Memo::from_form(text.into()).unwrap().to_form(), text);
        }
        for text in ["", "---------", "-----------", "6---------", "1+x---------", "---------1+"] {
            assert_eq!(Memo::from_form(text.into()), None, "{text}");
        }
    }
}
