//! Guessing which subcommand a mistyped word was meant to be.

/// The shortest start of a name that counts as a try at it, as `gen` does for `generate`.
const MIN_PREFIX: usize = 3;
/// A name may have one slip for every so many letters.
const LETTERS_PER_SLIP: usize = 3;

/// The one of `names` that is most like `word`, if any is close.
pub(super) fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let slips = |name: &str| strsim::osa_distance(&word, name);
    let is_abbreviated = |name: &str| word.len() >= MIN_PREFIX && name.starts_with(&word);
    names
        .filter(|name| is_abbreviated(name) || slips(name) <= name.len() / LETTERS_PER_SLIP)
        .min_by_key(|name| slips(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_and_abbreviations_are_matched_and_other_words_are_not() {
        let guess = |word| closest(word, ["solve", "check", "generate", "show"].into_iter());
        assert_eq!(["slove", "CHEK", "gen", "genrat"].map(guess), ["solve", "check", "generate", "generate"].map(Some));
        assert_eq!(["", "s", "puzzle", "solve.gir", "sides"].map(guess), [None; 5]);
    }
}
