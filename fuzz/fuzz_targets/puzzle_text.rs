//! A puzzle that is read prints in the exact format and reads back the same. An error names a line of the file.
#![no_main]

use febehrance_solver::{PieceCount, Variant, text::read_puzzle};
use grid_core::Connectivity;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for pieces in [1, 2, 9] {
        let variant = Variant::new(PieceCount::new(pieces).unwrap(), Connectivity::Four);
        match read_puzzle(bytes, variant) {
            Ok(parsed) => {
                let again = read_puzzle(parsed.value.to_string().as_bytes(), variant).unwrap();
                assert_eq!((again.value, again.departures), (parsed.value, vec![]));
            }
            Err(error) => {
                let line_ends = bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
                assert!(error.line().get() <= line_ends as u64 + 1);
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
});
