//! The lines for a duel, and for a game in which the computer guesses.

use super::values::{read_game, read_rules, rules_name, write_game};
use super::{Reader, Saved, Writer};
use crate::engine::bulls_cows::{Duel, Side, Turn};
use crate::player::contest::{Computer, Contest, Inquiry};
use crate::solver::Strength;

fn strength_name(strength: Strength) -> &'static str {
    match strength {
        Strength::Easy => "easy",
        Strength::Normal => "normal",
        Strength::Perfect => "perfect",
    }
}

fn read_computer(text: &str) -> Option<Computer> {
    let (name, seed) = text.split_once(' ')?;
    let strength = Strength::ALL.into_iter().find(|&strength| strength_name(strength) == name)?;
    Some(Computer { strength, seed: seed.parse().ok()? })
}

impl Saved for Contest {
    fn write(&self, fields: &mut Writer) {
        let computer =
            self.computer.map(|Computer { strength, seed }| format!("{} {seed}", strength_name(strength)));
        fields.put(&"duel").put(&computer.unwrap_or_default());
        write_game(self.duel.game(Side::First), fields);
        write_game(self.duel.game(Side::Second), fields);
    }

    fn read(fields: &mut Reader<'_>) -> Option<Self> {
        fields.flag("duel").then_some(())?;
        let computer = match fields.raw() {
            "" => None,
            text => Some(read_computer(text)?),
        };
        let (first, second) = (read_game(fields)?, read_game(fields)?);
        (first.rules() == second.rules()).then(|| Self { duel: Duel::new(first, second), computer })
    }
}

impl Saved for Inquiry {
    fn write(&self, fields: &mut Writer) {
        fields.put(&"inquiry").put(&rules_name(self.rules));
        fields.put_all(self.turns.iter().map(|turn| format!("{}:{}", turn.guess, turn.score)));
    }

    fn read(fields: &mut Reader<'_>) -> Option<Self> {
        fields.flag("inquiry").then_some(())?;
        let (rules, mut turns) = (read_rules(fields.raw())?, Vec::new());
        fields.each(&mut |turn| {
            let (guess, score) = turn.split_once(':')?;
            let score = rules.length.scores().find(|known| known.to_string() == score)?;
            turns.push(Turn { guess: rules.parse(guess).ok()?, score });
            Some(())
        });
        Some(Self { rules, turns })
    }
}
