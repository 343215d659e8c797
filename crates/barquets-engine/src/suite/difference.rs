//! Comparing two outputs byte for byte, and showing where they part.

use std::fmt::{self, Write};

/// The most bytes of a line that are shown before its first wrong byte, and from that byte on.
const CONTEXT: usize = 70;

/// The first line in which an output differs from the expected one.
///
/// It prints both lines, with a caret under the first difference. A space is shown as `·`, a line feed as `↵`, and
/// anything else but printable ASCII as an escape, so the text is safe for a terminal.
///
/// ```
/// use barquets_engine::suite::Difference;
///
/// let difference = Difference::between(b"one\na1 tocat!\n", b"one\na1 tocat! \r\n").expect("they differ");
/// assert_eq!(difference.line(), 2);
/// assert_eq!(difference.to_string(), "expected: a1·tocat!↵\n     got: a1·tocat!·\\r↵\n                   ^");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    line: usize,
    expected: Vec<u8>,
    got: Vec<u8>,
}

impl Difference {
    /// The first difference, or `None` if the outputs are the same bytes.
    pub fn between(expected: &[u8], got: &[u8]) -> Option<Self> {
        let mut expected = lines(expected);
        let mut got = lines(got);
        (1..)
            .map(|line| (line, expected.next().unwrap_or_default(), got.next().unwrap_or_default()))
            .take_while(|(_, expected, got)| !expected.is_empty() || !got.is_empty())
            .find(|(_, expected, got)| expected != got)
            .map(|(line, expected, got)| Self { line, expected: expected.to_vec(), got: got.to_vec() })
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The expected line, with its line feed. It is empty if the output should have ended.
    pub fn expected(&self) -> &[u8] {
        &self.expected
    }

    /// The line that was printed, with its line feed if it has one. It is empty if the output had ended.
    pub fn got(&self) -> &[u8] {
        &self.got
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let same = self.expected.iter().zip(&self.got).take_while(|(expected, got)| expected == got).count();
        let start = same.saturating_sub(CONTEXT);
        let end = same + CONTEXT;
        let cut = |is_cut| if is_cut { "…" } else { "" };
        let shown = |line: &[u8]| match line {
            [] => "(the end of the output)".to_owned(),
            _ => [cut(start > 0), &visible(&line[start..end.min(line.len())]), cut(end < line.len())].concat(),
        };
        write!(f, "expected: {}\n     got: {}", shown(&self.expected), shown(&self.got))?;
        if !self.expected.is_empty() && !self.got.is_empty() {
            let column = cut(start > 0).chars().count() + visible(&self.expected[start..same]).chars().count();
            write!(f, "\n          {:column$}^", "")?;
        }
        Ok(())
    }
}

/// The lines of `output`, each with its line feed. None is empty.
pub(super) fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split_inclusive(|&byte| byte == b'\n')
}

/// `bytes` in characters that are one column wide. Different bytes never look the same.
fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                ' ' => text.push('·'),
                '\n' => text.push('↵'),
                '\'' | '"' => text.push(character),
                _ => text.extend(character.escape_default()),
            }
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}
