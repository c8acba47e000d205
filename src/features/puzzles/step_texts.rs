//! A step of a puzzle's explanation as a sentence or two: what is counted, and what follows.
//!
//! A "hit" is a right digit in any place: a bull or a cow.

use guesswork::solver::Fact;
use guesswork::solver::puzzle::{Count, Puzzle, Reason, Step};

use crate::games::bulls_cows::Marked;
use crate::i18n::grammar::{as_subject, as_topic, count, series, times};
use crate::i18n::{Lang, texts};
use crate::settings::Notation;

type Digit = Marked<u8>;

texts! {
    row(row: usize, verdict: &str) => "Row {row} ({verdict})", "{row}번 줄({verdict})";
    no_hits(row: &str) => "{row} has no right digit.", "{row}에는 맞는 숫자가 없어요.";
    hits_found(row: &str, hits: usize) => "{row} has {}, already found." [count(hits, "right digit")],
        "{row}에서 맞는 숫자 {hits}개는 이미 찾았어요.";
    hits_left(row: &str, hits: usize) => "{row} has {}, and only {hits} of its digits can still be right." [count(hits, "right digit")],
        "{row}에 맞는 숫자가 {hits}개인데, 될 수 있는 것도 {hits}개뿐이에요.";
    all_hits(row: &str) => "{row} has only right digits.", "{row}의 숫자는 모두 맞아요.";
    no_bulls(row: &str) => "{row} has nothing in its right place.", "{row}에는 자리까지 맞은 숫자가 없어요.";
    bulls_found(row: &str, bulls: usize) => "{row} has {bulls} in the right place, already found.",
        "{row}에서 자리까지 맞은 {bulls}개는 이미 찾았어요.";
    bulls_left(row: &str, bulls: usize) => "{row} has {bulls} in the right place, and only {bulls} of its digits can still stand there.",
        "{row}에 자리까지 맞은 것이 {bulls}개인데, 될 수 있는 것도 {bulls}개뿐이에요.";
    digits_found(digits: usize) => "All {digits} digits are found.", "숫자 {digits}개를 모두 찾았어요.";
    digits_left(digits: usize) => "Only {digits} digits are left.", "남은 숫자가 {digits}개뿐이에요.";
    one_place_left(digit: Digit) => "{digit} has only one place left.", "{} 들어갈 자리가 하나만 남았어요." [as_subject(&digit)];
    no_place_left(digit: Digit) => "{digit} has no place left.", "{} 들어갈 자리가 없어요." [as_subject(&digit)];
    count_places(digit: Digit) => "Count the places where {digit} can stand.", "{} 들어갈 수 있는 자리를 세어 봐요." [as_subject(&digit)];
    one_digit_left(place: &str) => "Only one digit can still be {place}.", "{place} 자리에 올 수 있는 숫자가 하나뿐이에요.";
    no_cows(row: &str) => "In {row}, a right digit is in its right place.", "{row}에서는 맞는 숫자라면 자리도 맞아요.";
    outside(row: &str, hits: usize, rest: usize) =>
        "{row} has {}, which leaves {rest} among the digits that it does not use." [count(hits, "right digit")],
        "{row}에 맞는 숫자가 {hits}개니까, 이 줄에 없는 숫자 중에 {rest}개가 있어요.";
    hits_apart(one: usize, other: usize, first: usize, second: usize) =>
        "Row {one} has {}, and row {other} has {second}. Compare the digits that they do not share." [count(first, "right digit")],
        "맞는 숫자가 {one}번 줄은 {first}개, {other}번 줄은 {second}개예요. 한쪽에만 있는 숫자를 비교해요.";
    bulls_apart(one: usize, other: usize, first: usize, second: usize) =>
        "Row {one} has {first} in the right place, and row {other} has {second}. Compare the places where they differ.",
        "자리까지 맞은 것이 {one}번 줄은 {first}개, {other}번 줄은 {second}개예요. 숫자가 다른 자리를 비교해요.";
    hits_together(one: usize, other: usize, hits: usize, digits: usize) =>
        "Rows {one} and {other} have {} in all, and the secret has {digits}. A digit in both counts twice, and one in neither is missed." [count(hits, "right digit")],
        "{one}번과 {other}번 줄의 맞는 숫자를 더하면 {hits}개, 정답은 {digits}개예요. 두 줄에 다 있는 숫자는 두 번 세고, 어디에도 없는 숫자는 못 세요.";

    hits_broken(row: &str, how: &str) => "Then {row} would have too {how} right digits.", "그러면 {row}에 맞는 숫자가 너무 {how}.";
    bulls_broken(row: &str, how: &str) => "Then {row} would have too {how} in the right place.",
        "그러면 {row}에 자리까지 맞은 숫자가 너무 {how}.";
    digits_broken(how: &str) => "Then the secret would have too {how} digits.", "그러면 정답의 숫자가 너무 {how}.";
    outside_broken(row: &str, how: &str) => "Then too {how} digits would be outside {row}.", "그러면 {row}에 없는 숫자가 정답에 너무 {how}.";
    place_broken(place: &str) => "Then no digit could be {place}.", "그러면 {place} 자리에 올 숫자가 없어요.";
    digit_broken(digit: Digit) => "Then {digit} would have no place.", "그러면 {} 들어갈 자리가 없어요." [as_subject(&digit)];
    places_broken(digit: Digit, how: &str) => "Then {digit} would stand in too {how} places.",
        "그러면 {} 들어간 자리가 너무 {how}." [as_subject(&digit)];
    cow_broken(row: &str, digit: Digit) => "Then {digit} would be a right digit in the wrong place in {row}.",
        "그러면 {row}에서 {} 숫자만 맞은 것이 돼요." [as_subject(&digit)];
    too_many => "many", "많아요";
    too_few => "few", "적어요";

    so(facts: &str) => "So {facts}.", "그래서 {facts}.";
    suppose(fact: &str) => "Suppose that {fact}.", "‘{fact}’라고 해 볼게요.";
    is_in(digit: &str) => "{digit} is in", "{} 있어요" [as_topic(&digit)];
    are_in(digits: &str) => "{digits} are in", "{} 있어요" [as_topic(&digits)];
    is_out(digit: &str) => "{digit} is out", "{} 없어요" [as_topic(&digit)];
    are_out(digits: &str) => "{digits} are out", "{} 없어요" [as_topic(&digits)];
    is_in_at_least(digit: Digit, number: usize) => "{digit} is in at least {}" [times(number)], "{} {number}개 이상 있어요" [as_topic(&digit)];
    is_in_at_most(digit: Digit, number: usize) => "{digit} is in at most {}" [times(number)], "{} 많아야 {number}개 있어요" [as_topic(&digit)];
    before_last_digit => " and ", ", ";
    between_facts => ", ", ". ";
    is_at(digit: Digit, place: &str) => "{digit} is {place}", "{} {place} 자리예요" [as_topic(&digit)];
    is_not_at(digit: Digit, place: &str) => "{digit} is not {place}", "{} {place} 자리가 아니에요" [as_topic(&digit)];
    first_position => "first", "첫째";
    second_position => "second", "둘째";
    third_position => "third", "셋째";
    fourth_position => "fourth", "넷째";
    fifth_position => "fifth", "다섯째";
}

impl Lang {
    pub fn step(self, puzzle: &Puzzle, step: &Step, notation: Notation) -> String {
        let reasons = Reasons { t: self, puzzle, notation };
        let facts = self.facts(&step.facts);
        let reason = match step.reason {
            Reason::Suppose => return self.suppose(&facts),
            Reason::Counted(count) => reasons.counted(count, step),
            Reason::Contradiction { count, too_many } => {
                let how = if too_many { self.too_many() } else { self.too_few() };
                reasons.contradicted(count, how)
            }
        };
        // `row` gives "Row 2", which keeps its capital only at the start of the sentence.
        let reason = reason.replace(" Row", " row");
        format!("{reason} {}", self.so(&facts))
    }

    /// `place` is counted from 0.
    fn ordinal(self, place: usize) -> &'static str {
        match place {
            0 => self.first_position(),
            1 => self.second_position(),
            2 => self.third_position(),
            3 => self.fourth_position(),
            _ => self.fifth_position(),
        }
    }

    /// Such as "5 is first, 2 and 6 are in, 7 is out".
    fn facts(self, facts: &[Fact]) -> String {
        let mut clauses = Vec::new();
        let mut present = Vec::new();
        let mut absent = Vec::new();
        for fact in facts {
            match *fact {
                Fact::Present(digit) => present.push(Marked(digit)),
                Fact::Absent(digit) => absent.push(Marked(digit)),
                Fact::At { digit, place } => clauses.push(self.is_at(Marked(digit), self.ordinal(place))),
                Fact::NotAt { digit, place } => {
                    clauses.push(self.is_not_at(Marked(digit), self.ordinal(place)))
                }
                Fact::AtLeast { digit, count } => clauses.push(self.is_in_at_least(Marked(digit), count)),
                Fact::AtMost { digit, count } => clauses.push(self.is_in_at_most(Marked(digit), count)),
                // No step gives these.
                Fact::Exactly { .. } | Fact::Times { .. } => {}
            }
        }
        let listed = |digits: &[Digit]| series(digits, self.before_last_digit());
        match present.len() {
            0 => {}
            1 => clauses.push(self.is_in(&listed(&present))),
            _ => clauses.push(self.are_in(&listed(&present))),
        }
        match absent.len() {
            0 => {}
            1 => clauses.push(self.is_out(&listed(&absent))),
            _ => clauses.push(self.are_out(&listed(&absent))),
        }
        clauses.join(self.between_facts())
    }
}

/// Puts into words why a step of one puzzle holds.
struct Reasons<'a> {
    t: Lang,
    puzzle: &'a Puzzle,
    notation: Notation,
}

impl Reasons<'_> {
    fn row(&self, turn: usize) -> String {
        self.t.row(turn + 1, &self.t.verdict(self.puzzle.turns()[turn].score, self.notation))
    }

    fn bulls(&self, turn: usize) -> usize {
        self.puzzle.turns()[turn].score.bulls.into()
    }

    fn hits(&self, turn: usize) -> usize {
        self.bulls(turn) + usize::from(self.puzzle.turns()[turn].score.cows)
    }

    /// What `step` has counted.
    fn counted(&self, count: Count, step: &Step) -> String {
        let t = self.t;
        let digits = self.puzzle.rules().length.digits();
        // Otherwise the step rules something out.
        let finds_a_digit =
            matches!(step.facts.first(), Some(Fact::Present(_) | Fact::AtLeast { .. } | Fact::At { .. }));
        match count {
            Count::Hits(turn) if self.hits(turn) == 0 => t.no_hits(&self.row(turn)),
            Count::Hits(turn) if self.hits(turn) == digits => t.all_hits(&self.row(turn)),
            Count::Hits(turn) if finds_a_digit => t.hits_left(&self.row(turn), self.hits(turn)),
            Count::Hits(turn) => t.hits_found(&self.row(turn), self.hits(turn)),
            Count::Bulls(turn) if self.bulls(turn) == 0 => t.no_bulls(&self.row(turn)),
            Count::Bulls(turn) if finds_a_digit => t.bulls_left(&self.row(turn), self.bulls(turn)),
            Count::Bulls(turn) => t.bulls_found(&self.row(turn), self.bulls(turn)),
            Count::Digits if finds_a_digit => t.digits_left(digits),
            Count::Digits => t.digits_found(digits),
            Count::PlacesOf(digit) if self.puzzle.rules().repeats => t.count_places(Marked(digit)),
            Count::PlacesOf(digit) if finds_a_digit => t.one_place_left(Marked(digit)),
            Count::PlacesOf(digit) => t.no_place_left(Marked(digit)),
            Count::DigitsAt(place) => t.one_digit_left(t.ordinal(place)),
            Count::NoCows { turn, .. } => t.no_cows(&self.row(turn)),
            Count::Outside(turn) => t.outside(&self.row(turn), self.hits(turn), digits - self.hits(turn)),
            Count::HitsApart(one, other) => {
                t.hits_apart(one + 1, other + 1, self.hits(one), self.hits(other))
            }
            Count::BullsApart(one, other) => {
                t.bulls_apart(one + 1, other + 1, self.bulls(one), self.bulls(other))
            }
            Count::HitsTogether(one, other) => {
                t.hits_together(one + 1, other + 1, self.hits(one) + self.hits(other), digits)
            }
        }
    }

    /// Which count a supposition would make wrong. `how` is "many" or "few".
    fn contradicted(&self, count: Count, how: &str) -> String {
        let t = self.t;
        match count {
            Count::Hits(turn) => t.hits_broken(&self.row(turn), how),
            Count::Bulls(turn) => t.bulls_broken(&self.row(turn), how),
            Count::PlacesOf(digit) if self.puzzle.rules().repeats => t.places_broken(Marked(digit), how),
            Count::PlacesOf(digit) => t.digit_broken(Marked(digit)),
            Count::DigitsAt(place) => t.place_broken(t.ordinal(place)),
            Count::NoCows { turn, place } => {
                t.cow_broken(&self.row(turn), Marked(self.puzzle.turns()[turn].guess.digits()[place]))
            }
            Count::Outside(turn) => t.outside_broken(&self.row(turn), how),
            // Of these only `Digits` occurs, since no two rows are compared under a supposition.
            Count::Digits | Count::HitsApart(..) | Count::BullsApart(..) | Count::HitsTogether(..) => {
                t.digits_broken(how)
            }
        }
    }
}
