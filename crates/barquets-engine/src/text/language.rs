//! The wording of the answers in each language.

use std::{fmt, str::FromStr};

/// The language of the answers. It prints and parses as `ca`, `en` or `es`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Language {
    /// `a1 tocat!`
    #[default]
    Catalan,
    /// `a1 touched!`
    English,
    /// `a1 tocado!`
    Spanish,
}

/// The text is not the code of a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected ca, en or es, found `{found}`")]
#[non_exhaustive]
pub struct UnknownLanguage {
    /// The text.
    pub found: String,
}

/// The code of a language, and what follows the name of the cell in each answer.
pub(super) struct Wording {
    code: &'static str,
    pub(super) hit: &'static str,
    pub(super) miss: &'static str,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::Catalan, Self::English, Self::Spanish];

    pub(super) const fn wording(self) -> Wording {
        match self {
            Self::Catalan => Wording { code: "ca", hit: "tocat!", miss: "aigua! vaixell mes proper a distancia" },
            Self::English => Wording { code: "en", hit: "touched!", miss: "water! closest ship at distance" },
            Self::Spanish => Wording { code: "es", hit: "tocado!", miss: "agua! barco mas cercano a distancia" },
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.wording().code)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        Self::ALL
            .into_iter()
            .find(|language| language.wording().code.eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownLanguage { found: text.to_owned() })
    }
}
