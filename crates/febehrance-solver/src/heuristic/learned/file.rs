//! The file of a network: a header, then its weights.
//!
//! Every number is 16 bits, little-endian. The header is the four bytes `FBNN`, the version, and the five numbers of
//! the [layout](super::layout) that the weights depend on: embeddings, channels, features, units and the input scale. A
//! file that was fitted for another layout would still rank positions, only badly, so loading compares them all.

use super::layout::{CHANNELS, EMBEDDINGS, FEATURES, INPUT_SCALE, UNITS, WEIGHTS};

const MAGIC: [u8; 4] = *b"FBNN";
/// Raise it when the meaning of a weight changes, such as the order of the features, even if no size does.
const VERSION: u16 = 1;

/// The numbers of the header, with their names.
const HEADER: [(&str, u16); 6] = [
    ("version", VERSION),
    ("number of embeddings", EMBEDDINGS as u16),
    ("number of channels", CHANNELS as u16),
    ("number of features", FEATURES as u16),
    ("number of units", UNITS as u16),
    ("input scale", INPUT_SCALE as u16),
];
const FILE_BYTES: usize = MAGIC.len() + 2 * (HEADER.len() + WEIGHTS);

/// Why some bytes are not a network for this solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkFileError {
    /// The first bytes are wrong.
    #[error("this is not a network file, which starts with `FBNN`")]
    NotANetwork,
    /// A number of the header is not this solver's.
    #[error("the network's {name} is {found}, but this solver's is {expected}")]
    Mismatch {
        /// Which number.
        name: &'static str,
        /// The file's.
        found: u16,
        /// The solver's.
        expected: u16,
    },
    /// The file is cut short, or goes on after its weights.
    #[error("the network file has {found} bytes, but its header calls for {FILE_BYTES}")]
    Length {
        /// The bytes in the file.
        found: usize,
    },
}

/// The weights in `file`, once its header and its length are checked.
pub(super) fn decode(file: &[u8]) -> Result<impl Iterator<Item = i16>, NetworkFileError> {
    let (numbers, _) = file.strip_prefix(&MAGIC).ok_or(NetworkFileError::NotANetwork)?.as_chunks();
    for (&bytes, (name, expected)) in numbers.iter().zip(HEADER) {
        let found = u16::from_le_bytes(bytes);
        if found != expected {
            return Err(NetworkFileError::Mismatch { name, found, expected });
        }
    }
    if file.len() != FILE_BYTES {
        return Err(NetworkFileError::Length { found: file.len() });
    }
    Ok(numbers[HEADER.len()..].iter().map(|&bytes| i16::from_le_bytes(bytes)))
}

/// The file of a network with these weights.
#[cfg(any(test, feature = "_internals"))]
pub fn encode(weights: impl IntoIterator<Item = i16>) -> Vec<u8> {
    let header = HEADER.into_iter().flat_map(|(_, number)| number.to_le_bytes());
    MAGIC.into_iter().chain(header).chain(weights.into_iter().flat_map(i16::to_le_bytes)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weights() -> impl Iterator<Item = i16> {
        (0..WEIGHTS).map(|index| index as i16)
    }

    fn refusal(file: &[u8]) -> String {
        decode(file).err().unwrap().to_string()
    }

    #[test]
    fn weights_come_back_from_their_file() {
        assert!(decode(&encode(weights())).unwrap().eq(weights()));
    }

    #[test]
    fn a_file_of_another_kind_layout_or_length_is_refused_by_name() {
        let file = encode(weights());
        assert!(refusal(&file[1..]).contains("not a network file"));
        for (index, (name, expected)) in HEADER.into_iter().enumerate() {
            let mut other = file.clone();
            other[MAGIC.len() + 2 * index] += 1;
            let message = format!("the network's {name} is {}, but this solver's is {expected}", expected + 1);
            assert_eq!(refusal(&other), message);
        }
        for wrong in [&file[..7], &file[..FILE_BYTES - 1], &[&file[..], &[0]].concat()] {
            assert!(refusal(wrong).starts_with(&format!("the network file has {} bytes", wrong.len())));
        }
    }
}
