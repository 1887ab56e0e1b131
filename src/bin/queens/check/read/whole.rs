//! The one pass over the whole text.

use super::fragments::fragments;
use super::leftovers::Leftovers;
use super::reading::Reading;
use super::sample::Sample;
use crate::check::board::Board;

/// The longest text that is read: 128 MiB.
pub const MOST_BYTES: u64 = 128 << 20;

/// Reads the whole text. Without a reading, all of it is left over.
pub fn read(text: &str, reading: Option<&Reading>, found: &mut dyn FnMut(Board)) -> Leftovers {
    let mut reader = reading.map(Reading::reader);
    let mut leftovers = Leftovers::default();
    let mut unused = Sample::default();
    let mut last_used_line = None;
    // A line counts as passed over only when it ends, as a later fragment of it may yet be used.
    let mut line_in_doubt = None;

    for fragment in fragments(text) {
        if let Some(ended) = line_in_doubt.take_if(|line| *line != fragment.line) {
            leftovers.pass_over(ended);
        }
        if let Some(reader) = &mut reader
            && reader.take(&fragment, found)
        {
            last_used_line = Some(fragment.line);
            line_in_doubt = None;
            continue;
        }
        if last_used_line != Some(fragment.line) {
            line_in_doubt = Some(fragment.line);
        }
        if fragment.is_empty_list() {
            leftovers.empty_lists += 1;
        }
        unused.add(fragment);
        if unused.is_full() {
            leftovers.look_through(&unused);
            unused.clear();
        }
    }

    if let Some(reader) = &mut reader {
        reader.finish(found);
    }
    if let Some(line) = line_in_doubt {
        leftovers.pass_over(line);
    }
    leftovers.look_through(&unused);
    leftovers
}
