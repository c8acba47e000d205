//! A code in a link: the number that its digits spell, in 2 bytes, or in 3 for five places.

use guesswork::engine::bulls_cows::{Code, Length, Rules};

use super::compact_text::take;

pub fn write_codes(bytes: &mut Vec<u8>, codes: &[Code]) {
    for code in codes {
        let number = code.digits().iter().fold(0, |number, &digit| number * 10 + u32::from(digit));
        let [_, high, middle, low] = number.to_be_bytes();
        if code.digits().len() == Length::Five.digits() {
            bytes.push(high);
        }
        bytes.extend([middle, low]);
    }
}

pub fn read_code(rules: Rules, bytes: &mut &[u8]) -> Option<Code> {
    let [high] = if rules.length == Length::Five { take(bytes)? } else { [0] };
    let [middle, low] = take(bytes)?;
    let number = u32::from_be_bytes([0, high, middle, low]);
    let width = rules.length.digits();
    rules.parse(&format!("{number:0width$}")).ok()
}
