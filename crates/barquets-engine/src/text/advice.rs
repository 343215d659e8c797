//! Advice as JSON.

use crate::{advice::Advice, rules::cell_name};

impl Advice {
    /// The object that `barquets advise --json` prints, on one line with no line end. It needs the `json` feature.
    pub fn to_json(&self) -> String {
        let mut object = serde_json::json!({
            "chance": self.chances().rows().collect::<Vec<_>>(),
            // A string, since many readers of JSON round a number above 2^53.
            "layouts": self.layouts().map(|layouts| layouts.to_string()),
            "shot": self.shot().map(|cell| cell_name(cell).to_string()),
        });
        if self.layouts().is_none() {
            object["rough"] = self.is_rough().into();
        }
        object.to_string()
    }
}
