//! The marks that people put between the words of a typed line.

/// Whether `c` parts values in any file.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;()[]{}\"'".contains(c)
}

/// Whether `c` is a hyphen, a dash or a minus sign.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2043}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// Whether `c` may stand for all that lies between its neighbours, as in `b7-b9`, `b7..b9` or `b7:b9`.
pub(crate) fn may_span(c: char) -> bool {
    is_dash(c) || is_arrow(c) || ".:=".contains(c)
}

/// `text` from its first word on. A sign or a point before a digit stays, so that `-2` and `.5` are no numbers.
pub(crate) fn skip_punctuation(mut text: &str) -> &str {
    let is_mark = |c| is_separator(c) || is_quote(c) || is_bullet(c) || is_arrow(c) || "!¡:|".contains(c);
    loop {
        text = text.trim_start_matches(is_mark);
        let after_shaft = text.strip_prefix(|c| is_dash(c) || c == '=');
        let after_arrow = after_shaft.and_then(|rest| rest.strip_prefix('>'));
        let after_sign = text.strip_prefix(|c| is_dash(c) || c == '.').filter(|rest| !starts_with_digit(rest));
        match after_arrow.or(after_sign).or(text.strip_prefix('=')) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn is_quote(c: char) -> bool {
    matches!(c, '`' | '´' | '«' | '»' | '‹' | '›' | '\u{2018}'..='\u{201f}')
}

/// The range holds the lines of tables and the geometric shapes. U+F0B7 is the bullet of Word's lists.
fn is_bullet(c: char) -> bool {
    matches!(c, '*' | '·' | '•' | '‣' | '∙' | '\u{2500}'..='\u{25ff}' | '\u{f0b7}')
}

/// The ranges are Unicode's runs of arrows. U+FE0F follows one that is drawn as an emoji.
fn is_arrow(c: char) -> bool {
    matches!(c, '←'..='⇿' | '➔' | '➘'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⬀'..='⬑' | '⮕' | '\u{fe0f}')
}
