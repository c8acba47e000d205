//! Telling rivals of one name apart.

use super::duel::Duel;
use crate::names::comparable;

/// One person has one number in all their duels. `duels` are oldest first.
pub fn count_namesakes(duels: &mut [Duel]) {
    let mut people: Vec<(String, u32)> = Vec::new();
    for duel in duels {
        let person = (comparable(&duel.rival_name), rival_number(duel));
        let earlier = people.iter().take_while(|&other| *other != person);
        duel.earlier_namesakes = earlier.filter(|(name, _)| *name == person.0).count();
        if !people.contains(&person) {
            people.push(person);
        }
    }
}

/// A rival whose links do not say who they are goes by their challenge.
pub fn rival_number(duel: &Duel) -> u32 {
    duel.rival().map_or(duel.id.salt, |tag| tag.number())
}
