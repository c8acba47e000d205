//! Finds the few turns that are enough to rule some codes out.

use crate::engine::bulls_cows::{Code, Rules, Turn};

/// One bit for each legal code.
type Codes = Vec<u64>;

/// The codes that each turn allows, taken alone.
pub(super) struct Evidence {
    codes: Vec<Code>,
    allowed: Vec<Codes>,
}

impl Evidence {
    pub fn new(rules: Rules, turns: &[Turn]) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let allowed = turns.iter().map(|turn| select(&codes, |code| turn.allows(code))).collect();
        Self { codes, allowed }
    }

    /// Turns that together rule out every suspect, and of which none can be spared, in order.
    /// They are among the first `played`, which must rule the suspects out.
    pub fn against(&self, played: usize, is_suspect: impl Fn(Code) -> bool) -> Vec<usize> {
        let mut suspects = select(&self.codes, is_suspect);
        let mut needed = Vec::new();
        let mut turns = &self.allowed[..played];
        while suspects.iter().any(|&bits| bits != 0) {
            // Either a turn finishes the proof alone, or the first to finish it in order is needed
            // by any proof from the turns before it.
            let alone = turns.iter().position(|allowed| !narrow(&mut suspects.clone(), allowed));
            let mut rest = suspects.clone();
            let in_order = || turns.iter().position(|allowed| !narrow(&mut rest, allowed));
            let Some(turn) = alone.or_else(in_order) else { break };
            narrow(&mut suspects, &turns[turn]);
            needed.insert(0, turn);
            turns = &turns[..turn];
        }
        needed
    }
}

fn select(codes: &[Code], keep: impl Fn(Code) -> bool) -> Codes {
    let word = |codes: &[Code]| codes.iter().fold(0, |bits, &code| bits << 1 | u64::from(keep(code)));
    codes.chunks(64).map(word).collect()
}

/// Keeps the suspects that are `allowed`, and tells whether any remain.
fn narrow(suspects: &mut Codes, allowed: &Codes) -> bool {
    for (suspects, allowed) in suspects.iter_mut().zip(allowed) {
        *suspects &= allowed;
    }
    suspects.iter().any(|&bits| bits != 0)
}
