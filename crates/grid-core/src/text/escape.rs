//! Making the user's own text, such as a file name, safe to print.

use std::ffi::OsStr;

/// `text`, with an escape such as `\n` or `\u{1b}` for each character that a terminal would obey and not show.
pub fn escape(text: impl AsRef<OsStr>) -> String {
    let mut escaped = String::new();
    for character in text.as_ref().to_string_lossy().chars() {
        if is_obeyed(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Control characters, Unicode's line and paragraph separators, and its marks that change the direction of text.
fn is_obeyed(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_terminal_obeys_is_escaped() {
        assert_eq!(escape("a\n\t\x1b\x7f\u{9b}\u{202e}\u{2067}"), r"a\n\t\u{1b}\u{7f}\u{9b}\u{202e}\u{2067}");
        let ordinary = "C:\\çözüm\\l'illa \"e\u{301}\" 海.gir";
        assert_eq!(escape(ordinary), ordinary);
    }
}
