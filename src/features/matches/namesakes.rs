//! Telling apart the players of a match who have one name.

use super::contest::MatchResult;
use crate::names::comparable;

/// Each result's name, with a number if another has it too. The players' ids give the order, so the same
/// results get the same numbers on every device.
pub fn distinct_names(table: &[MatchResult]) -> Vec<String> {
    let names: Vec<String> = table.iter().map(|result| comparable(&result.name)).collect();
    let order = |place: usize| (table[place].player, place);
    let distinct_name = |place: usize| {
        let name = &table[place].name;
        let namesakes: Vec<usize> = (0..table.len()).filter(|&other| names[other] == names[place]).collect();
        if namesakes.len() == 1 {
            return name.clone();
        }
        let number = namesakes.iter().filter(|&&other| order(other) <= order(place)).count();
        format!("{name} #{number}")
    };
    (0..table.len()).map(distinct_name).collect()
}
