//! How squares and bitboards are serialised: as cells, so that the stored form does not depend on the packing.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    set::Bitboard,
    square::{IN_FRAME, Square},
};
use crate::geometry::Cell;

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cell().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cell = Cell::deserialize(deserializer)?;
        Self::new(cell).ok_or_else(|| Error::custom(format_args!("expected {IN_FRAME}, found {cell}")))
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Square>::deserialize(deserializer).map(Self::from_iter)
    }
}
