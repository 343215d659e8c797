//! The colours that the pictures for a terminal share, from its palette of 256.

use anstyle::Ansi256Color;

pub(super) const HULL: Ansi256Color = Ansi256Color(239);
pub(super) const HIT: Ansi256Color = Ansi256Color(160);
pub(super) const BLACK: Ansi256Color = Ansi256Color(16);
pub(super) const WHITE: Ansi256Color = Ansi256Color(231);
