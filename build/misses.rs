//! How hard each word of a pack is, from the misses that it costs simulated players.

use std::cmp::Reverse;

use guesswork::engine::hangman::hangul::{Syllable, VowelPlace, slots};
use guesswork::engine::hangman::{Alphabet, CHANCES, Letter, Word};
use guesswork::engine::{Entropy, Seeded};

/// How many players who know the pack are averaged, so that no one player's habits decide.
const KNOWING_PLAYERS: u64 = 24;
/// By how many percent such a player may overrate a letter.
const OVERRATING: u32 = 30;
/// The two kinds of player share this many votes on a pack's order.
const VOTES: usize = 10;

/// A word as the simulated players meet it.
struct Secret {
    /// What the board shows before the first guess.
    blanks: String,
    /// For each key of its alphabet, the slots that it reveals, one bit for each.
    places: Vec<u64>,
}

impl Secret {
    fn new(word: &Word) -> Self {
        let blanks = word.cells().map(|(written, letter)| if letter.is_some() { '_' } else { written });
        let blocks = word.as_str().chars().filter_map(Syllable::of).flat_map(empty_block);
        let places = |key: Letter| {
            word.cells().enumerate().map(|(slot, (_, letter))| u64::from(letter == Some(key)) << slot).sum()
        };
        Self { blanks: blanks.chain(blocks).collect(), places: word.alphabet().keys().map(places).collect() }
    }

    fn has(&self, letter: usize) -> bool {
        self.places[letter] != 0
    }
}

/// The shape of a Hangul block, which shows before any of it is found.
fn empty_block(syllable: Syllable) -> [char; 3] {
    let width = |jamo: char| if slots(jamo).len() == 1 { '1' } else { '2' };
    let vowel = match syllable.vowel_place() {
        VowelPlace::Beside => '|',
        VowelPlace::Below => '-',
        VowelPlace::Around => '+',
    };
    [width(syllable.initial), vowel, syllable.final_consonant.map_or('0', width)]
}

/// Rates the words of any pack in one alphabet.
pub struct Rater {
    blind_players: [BlindPlayer; 2],
}

impl Rater {
    /// One player learns which letters are common from a `dictionary`, and another from `sentences`.
    pub fn new(alphabet: Alphabet, dictionary: &[&Word], sentences: &str) -> Self {
        let in_words = |letter| dictionary.iter().filter(|word| word.places(letter) != 0).count();
        let keys: Vec<Letter> = sentences.chars().flat_map(|written| alphabet.keys_of(written)).collect();
        let in_sentences = |letter| keys.iter().filter(|&&key| key == letter).count();
        Self {
            blind_players: [BlindPlayer::new(alphabet, in_words), BlindPlayer::new(alphabet, in_sentences)],
        }
    }

    /// Each word's place in its pack, from 0 for the easiest.
    pub fn ranks(&self, pack: &[&Word]) -> Vec<usize> {
        let secrets: Vec<Secret> = pack.iter().copied().map(Secret::new).collect();
        let blind = self.blind_misses(&secrets, u32::MAX);
        let blind_in_a_game = self.blind_misses(&secrets, CHANCES as u32);
        let knowing = knowing_misses(&secrets);

        // The two kinds often disagree, so take the blend in which both feel each step up the most.
        let merit =
            |order: &[usize]| smaller_step(order, &blind_in_a_game).min(smaller_step(order, &knowing));
        let blends = (1..VOTES).map(|blind_votes| blended_order(&blind, &knowing, blind_votes));
        let easiest_first =
            blends.max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or_default();

        let mut ranks = vec![0; pack.len()];
        for (rank, word) in easiest_first.into_iter().enumerate() {
            ranks[word] = rank;
        }
        ranks
    }

    /// Each word's misses, summed over the blind players, who each stop at `most`.
    fn blind_misses(&self, secrets: &[Secret], most: u32) -> Vec<u32> {
        let misses = |secret| self.blind_players.iter().map(|player| player.misses(secret).min(most)).sum();
        secrets.iter().map(misses).collect()
    }
}

/// Knows no word, and tries the commonest letters first.
struct BlindPlayer {
    order: Vec<usize>,
}

impl BlindPlayer {
    fn new(alphabet: Alphabet, count: impl Fn(Letter) -> usize) -> Self {
        let counts: Vec<usize> = alphabet.keys().map(count).collect();
        let mut order: Vec<usize> = (0..counts.len()).collect();
        order.sort_by_key(|&letter| Reverse(counts[letter]));
        Self { order }
    }

    fn misses(&self, secret: &Secret) -> u32 {
        let last_hit = self.order.iter().rposition(|&letter| secret.has(letter)).unwrap_or(0);
        self.order[..last_hit].iter().filter(|&&letter| !secret.has(letter)).count() as u32
    }
}

/// Each word's misses, summed over the players who know the pack.
fn knowing_misses(secrets: &[Secret]) -> Vec<u32> {
    let mut misses = vec![0; secrets.len()];
    let all: Vec<usize> = (0..secrets.len()).collect();
    let boards = split_by(all, |word| &secrets[word].blanks);
    for seed in 0..KNOWING_PLAYERS {
        let mut player = KnowingPlayer { secrets, misses: &mut misses, entropy: Seeded::new(seed) };
        for fitting in &boards {
            player.play(fitting);
        }
    }
    misses
}

/// Tries a letter that most of the words that still fit have, or nearly most.
struct KnowingPlayer<'a> {
    secrets: &'a [Secret],
    misses: &'a mut [u32],
    entropy: Seeded,
}

impl KnowingPlayer<'_> {
    /// Plays on against all the words that fit one board, since they get the same next letter.
    fn play(&mut self, fitting: &[usize]) {
        let Some(letter) = self.choose(fitting) else { return };
        for &word in fitting {
            if !self.secrets[word].has(letter) {
                self.misses[word] += 1;
            }
        }
        for still_fitting in split_by(fitting.to_vec(), |word| self.secrets[word].places[letter]) {
            self.play(&still_fitting);
        }
    }

    /// `None` once no letter tells the words apart, and so none need be missed.
    fn choose(&mut self, fitting: &[usize]) -> Option<usize> {
        let words: Vec<&Secret> = fitting.iter().map(|&word| &self.secrets[word]).collect();
        let tells_apart =
            |&letter: &usize| words.iter().any(|word| word.places[letter] != words[0].places[letter]);
        (0..words[0].places.len()).filter(tells_apart).max_by_key(|&letter| {
            let holders = words.iter().filter(|word| word.has(letter)).count() as u32;
            holders * (100 + self.entropy.below(OVERRATING))
        })
    }
}

fn split_by<K: Ord>(mut words: Vec<usize>, key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    words.sort_by_key(|&word| key(word));
    words.chunk_by(|&one, &other| key(one) == key(other)).map(<[usize]>::to_vec).collect()
}

/// The words, easiest first. It blends places and not misses, of which a knowing player makes far fewer.
fn blended_order(blind: &[u32], knowing: &[u32], blind_votes: usize) -> Vec<usize> {
    let blind = places(blind);
    let knowing = places(knowing);
    let mut order: Vec<usize> = (0..blind.len()).collect();
    order.sort_by_key(|&word| blind_votes * blind[word] + (VOTES - blind_votes) * knowing[word]);
    order
}

/// The lesser rise in mean `misses` from one third of `order` to the next, in standard deviations.
fn smaller_step(order: &[usize], misses: &[u32]) -> f64 {
    let all: Vec<f64> = order.iter().map(|&word| f64::from(misses[word])).collect();
    let [easy, normal, hard] =
        [0, 1, 2].map(|step| mean(&all[all.len() * step / 3..all.len() * (step + 1) / 3]));
    let middle = mean(&all);
    let squares: Vec<f64> = all.iter().map(|count| (count - middle).powi(2)).collect();
    (normal - easy).min(hard - normal) / mean(&squares).sqrt().max(f64::EPSILON)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// Each count's place among all, doubled so that equal counts can share the middle of theirs.
fn places(counts: &[u32]) -> Vec<usize> {
    let mut sorted = counts.to_vec();
    sorted.sort_unstable();
    let place = |count: &u32| {
        sorted.partition_point(|other| other < count) + sorted.partition_point(|other| other <= count)
    };
    counts.iter().map(place).collect()
}
