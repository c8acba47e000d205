//! The rules of Bulls and Cows as links spell them.

use guesswork::engine::bulls_cows::{Length, Rules, TurnLimit, Zero};

/// Four characters, such as `4atc` for the default rules. The last means nothing.
pub fn rules_name(rules: Rules) -> String {
    let [usual, _] = spellings(rules);
    usual
}

/// Both names of `rules`. Released links end theirs in `s` if their sender read verdicts as strikes and balls.
pub fn spellings(rules: Rules) -> [String; 2] {
    let zero = match rules.zero {
        Zero::Anywhere => 'a',
        Zero::NotFirst => 'f',
        Zero::Never => 'n',
    };
    let limit = if rules.limit == TurnLimit::Ten { 't' } else { 'u' };
    ['c', 's'].map(|last| format!("{}{zero}{limit}{last}", rules.length.digits()))
}

pub fn read_rules(name: &str) -> Option<Rules> {
    let &[length, zero, limit, _] = name.as_bytes() else { return None };
    let rules = Rules {
        length: if length == b'3' { Length::Three } else { Length::Four },
        zero: match zero {
            b'f' => Zero::NotFirst,
            b'n' => Zero::Never,
            _ => Zero::Anywhere,
        },
        limit: if limit == b'u' { TurnLimit::Unlimited } else { TurnLimit::Ten },
        ..Rules::default()
    };
    if spellings(rules).iter().any(|spelling| spelling == name) { Some(rules) } else { None }
}
