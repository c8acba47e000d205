//! The daily puzzles never change, and are the same on a 64-bit machine as in a browser.

use guesswork::engine::daily;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Worked out by a separate program, from the description in `docs/formats.md`.
const PUZZLES: [(&str, &str, &str); 11] = [
    ("0001-01-01", "2036", "impress"),
    ("2025-12-31", "2486", "adventure"),
    ("2026-01-01", "6374", "sculpture"),
    ("2026-01-02", "1437", "experiment"),
    ("2026-01-31", "4039", "comic"),
    ("2026-12-25", "1280", "river"),
    ("2028-02-29", "7503", "cereal"),
    ("2028-03-11", "4862", "sculpture"),
    ("2038-01-20", "0297", "notice"),
    ("2100-03-01", "3784", "lunch"),
    ("9999-12-31", "2759", "middle"),
];

#[test]
fn each_date_keeps_its_puzzles() {
    for (day, code, word) in PUZZLES {
        let date = day.parse().unwrap();
        assert_eq!(daily::code(date).to_string(), code, "{day}");
        assert_eq!(daily::word(date).as_str(), word, "{day}");
    }
}
