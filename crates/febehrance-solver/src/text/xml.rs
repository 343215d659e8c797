//! Putting any text into SVG or other XML.

/// `content`, safe to stand between two tags. Quotes are left alone, so it is not safe in an attribute.
pub(crate) fn escape_xml(content: &str) -> String {
    content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
