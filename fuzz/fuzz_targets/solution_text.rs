//! A solution that is read with no departure is byte for byte what the library prints, and a judge accepts no
//! file that the lenient reader would refuse or read otherwise.
#![no_main]

use febehrance_solver::{Puzzle, contest::read_submission, picture, text::read_solution};
use grid_core::{Cell, Connectivity, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cells = |cols: [u16; 2]| cols.map(|col| Cell { row: 2, col });
    for goals in [[0, 1], [1, 2]] {
        let puzzle = Puzzle::new(Size::of::<4, 3>(), Connectivity::Six, &cells([0, 1]), &cells(goals)).unwrap();
        match read_submission(bytes, &puzzle) {
            Ok(solution) => assert_eq!(read_solution(bytes, &puzzle).unwrap().value, solution),
            Err(rejection) => assert!(!rejection.to_string().contains(char::is_control)),
        }
        match read_solution(bytes, &puzzle) {
            Ok(parsed) => {
                let printed = parsed.value.to_string();
                assert_eq!(parsed.departures.is_empty(), printed.as_bytes() == bytes);
                assert_eq!(read_solution(printed.as_bytes(), &puzzle).unwrap().value, parsed.value);
                assert!(picture::replay_svg(&parsed.value).ends_with("</svg>\n"));
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                assert!(picture::attempt_svg(&puzzle, &error).ends_with("</svg>\n"));
            }
        }
    }
});
