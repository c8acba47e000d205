//! The choice that a devious opponent makes in Hangman.

/// Groups `secrets` by the answer that each would give, and returns the largest group.
/// Of equal groups, the one with the lowest answer wins, so that should be the least helpful.
pub(super) fn largest_class<T, A: Ord>(secrets: impl Iterator<Item = T>, answer: impl Fn(&T) -> A) -> Vec<T> {
    let mut classes: Vec<(A, Vec<T>)> = Vec::new();
    for secret in secrets {
        let answer = answer(&secret);
        match classes.iter_mut().find(|(known, _)| *known == answer) {
            Some((_, class)) => class.push(secret),
            None => classes.push((answer, vec![secret])),
        }
    }
    let largest = classes.into_iter().max_by(|(answer, class), (other_answer, other_class)| {
        class.len().cmp(&other_class.len()).then(other_answer.cmp(answer))
    });
    largest.map(|(_, class)| class).unwrap_or_default()
}
