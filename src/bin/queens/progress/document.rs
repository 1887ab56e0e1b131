//! Progress as it is stored, in a file or in a browser.

use serde::{Deserialize, Serialize};

use super::record::Progress;

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Deserialize, Serialize)]
struct Document {
    format: u32,
    #[serde(flatten)]
    progress: Progress,
}

pub enum Content {
    Sound(Progress),
    Damaged,
    /// Written by a later version, and so to be left alone.
    Newer,
}

impl Content {
    pub fn of(bytes: &[u8]) -> Self {
        let version = serde_json::from_slice::<Version>(bytes);
        if version.is_ok_and(|version| version.format > FORMAT) {
            return Content::Newer;
        }
        match serde_json::from_slice::<Document>(bytes) {
            Ok(document) => Content::Sound(document.progress),
            Err(_) => Content::Damaged,
        }
    }
}

pub fn write(progress: &Progress) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&Document {
        format: FORMAT,
        progress: progress.clone(),
    })
}
