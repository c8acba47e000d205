//! Decides which file holds each of the splitter's pieces.
//!
//! A lone part has one file, with all that it needs. Any other file belongs to one part, or to a set of parts that
//! all need all of it. Common code that fits no set is copied.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each file has headers, and compresses apart from the others. So a set must save this many bytes of copies.
const LEAST_SAVING: usize = 4000;
/// To be quick, only the parts of a piece with this many bytes are tried as a set.
const LEAST_PIECE_TRIED: usize = 800;
/// This bounds a route's requests.
const MOST_SETS_OF_A_PART: usize = 12;

/// Lists of names, by the name of a part.
type ByPart = BTreeMap<String, Vec<String>>;
/// The pieces of each file, by the parts that fetch it.
type Files = BTreeMap<Vec<String>, Vec<String>>;
/// One bit for each part, in the order of their names.
type PartSet = u32;

/// A piece, and the parts that get it from no lone part.
struct Need {
    parts: PartSet,
    bytes: usize,
}

/// The app's lone parts, each with the parts that build on it.
pub fn lone_parts() -> ByPart {
    let mut lone_parts = ByPart::new();
    for lone in guesswork_page::LONE_PARTS {
        let builders = lone.built_on_by.iter().map(|part| format!("{part:?}")).collect();
        lone_parts.insert(format!("{:?}", lone.part), builders);
    }
    lone_parts
}

pub fn share_out(pieces_by_part: &ByPart, lone_parts: &ByPart, bytes_of: impl Fn(&str) -> usize) -> Files {
    let mut files = Files::new();
    let mut lacking = pieces_by_part.clone();
    for (lone, builders) in lone_parts {
        let held = lacking.remove(lone).unwrap_or_default();
        for builder in builders {
            lacking.entry(builder.clone()).or_default().retain(|piece| !held.contains(piece));
        }
        files.insert([lone].into_iter().chain(builders).cloned().collect(), held);
    }

    let mut needs: BTreeMap<&String, Need> = BTreeMap::new();
    for (place, pieces) in lacking.values().enumerate() {
        for piece in pieces {
            needs.entry(piece).or_insert(Need { parts: 0, bytes: bytes_of(piece) }).parts |= 1 << place;
        }
    }
    let sets = choose_sets(&Vec::from_iter(needs.values()));
    let names: Vec<&String> = lacking.keys().collect();
    for (piece, need) in needs {
        for owners in files_for(need.parts, &sets) {
            let owners = places_in(owners).map(|place| names[place].clone()).collect();
            files.entry(owners).or_default().push(piece.clone());
        }
    }
    files
}

/// Adds the set that saves most, until none saves enough. The larger sets come first.
fn choose_sets(needs: &[&Need]) -> Vec<PartSet> {
    let mut sets = Vec::new();
    loop {
        let tried = needs.iter().filter(|need| need.bytes >= LEAST_PIECE_TRIED && may_add(need.parts, &sets));
        let trials = tried.map(|need| with_set(&sets, need.parts));
        match trials.min_by_key(|trial| bytes_in_all(needs, trial)) {
            Some(best) if bytes_in_all(needs, &best) + LEAST_SAVING <= bytes_in_all(needs, &sets) => {
                sets = best
            }
            _ => return sets,
        }
    }
}

fn may_add(set: PartSet, sets: &[PartSet]) -> bool {
    let sets_of = |place: usize| sets.iter().filter(|&&other| other & (1 << place) != 0).count();
    set.count_ones() > 1 && places_in(set).all(|place| sets_of(place) < MOST_SETS_OF_A_PART)
}

fn with_set(sets: &[PartSet], set: PartSet) -> Vec<PartSet> {
    let mut sets = [sets, &[set]].concat();
    sets.sort_by_key(|set| Reverse(set.count_ones()));
    sets
}

fn bytes_in_all(needs: &[&Need], sets: &[PartSet]) -> usize {
    needs.iter().map(|need| need.bytes * files_for(need.parts, sets).len()).sum()
}

/// A piece goes in each of `sets`, in order, whose parts all still lack it. Any part that is left gets a copy.
fn files_for(mut lacking: PartSet, sets: &[PartSet]) -> Vec<PartSet> {
    let mut files = Vec::new();
    for &set in sets {
        if lacking & set == set {
            lacking &= !set;
            files.push(set);
        }
    }
    files.extend(places_in(lacking).map(|place| 1 << place));
    files
}

fn places_in(set: PartSet) -> impl Iterator<Item = usize> {
    let end = PartSet::BITS - set.leading_zeros();
    (0..end as usize).filter(move |place| set & (1 << place) != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        text.split_whitespace().map(String::from).collect()
    }

    fn by_part(rows: &[(&str, &str)]) -> ByPart {
        rows.iter().map(|&(part, names)| (part.into(), words(names))).collect()
    }

    fn files(rows: &[(&str, &str)]) -> Files {
        rows.iter().map(|&(parts, pieces)| (words(parts), words(pieces))).collect()
    }

    /// A piece is named for the parts that need it, in capitals if it is large.
    fn bytes_of(piece: &str) -> usize {
        if piece == piece.to_uppercase() { LEAST_SAVING } else { 10 }
    }

    #[test]
    fn large_common_pieces_get_a_file_which_small_ones_join_if_they_fit() {
        let pieces =
            by_part(&[("a", "a AB ABC abcd ad"), ("b", "AB ABC abcd"), ("c", "ABC abcd"), ("d", "abcd ad")]);
        let expected = files(&[("a b c", "ABC abcd"), ("a b", "AB"), ("a", "a ad"), ("d", "abcd ad")]);
        assert_eq!(share_out(&pieces, &ByPart::new(), bytes_of), expected);
    }

    #[test]
    fn a_lone_part_has_one_file_which_those_that_build_on_it_fetch_and_do_not_copy() {
        let pieces = by_part(&[("a", "a AB ABC"), ("b", "b AB ABC"), ("c", "ABC")]);
        let expected = files(&[("b a", "b AB ABC"), ("a", "a"), ("c", "ABC")]);
        assert_eq!(share_out(&pieces, &by_part(&[("b", "a")]), bytes_of), expected);
    }

    #[test]
    fn a_part_is_in_only_so_many_sets_and_they_are_those_that_save_most() {
        let pair = |place: usize| Need { parts: 1 | (1 << place), bytes: place * LEAST_SAVING };
        let needs = Vec::from_iter((1..=MOST_SETS_OF_A_PART + 1).map(pair));
        let sets = choose_sets(&Vec::from_iter(&needs));
        assert_eq!(sets.len(), MOST_SETS_OF_A_PART);
        assert!(!sets.contains(&pair(1).parts));
    }
}
