//! Fetching one page of the gallery, without the pages before it.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use queens::{SeekError, Seeker, Solutions, Stepper, Target};

use crate::model::classes::next_first;

/// How many classes lie between two bookmarks at most.
const BOOKMARK_EVERY: u128 = 1024;

/// A solution and its number in the order of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub number: u128,
    pub queens: Vec<usize>,
}

/// For some classes, by index, the number of a solution that is not past their first.
pub type Bookmarks = BTreeMap<u128, u128>;

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The index of the first entry in the whole list.
    pub first: u128,
    pub entries: Vec<Entry>,
    /// The length of the whole list, if this page ran into its end.
    pub length: Option<u128>,
    pub bookmarks: Bookmarks,
}

/// Hears of the page as it fills, and may cancel.
pub type Watcher<'a> = &'a dyn Fn(Option<&Page>) -> ControlFlow<()>;

pub fn of_solutions(
    seeker: &Seeker,
    mut moment: Stepper,
    wanted: Range<u128>,
    watcher: Watcher<'_>,
) -> Option<Page> {
    let mut page = Page {
        first: wanted.start,
        ..Page::default()
    };
    for number in wanted.map(|index| index + 1) {
        moment = match seeker.seek_from(&moment, &Target::Solution(number), |_| watcher(None)) {
            Ok(moment) => moment,
            Err(SeekError::OutOfRange { solutions, .. }) => {
                return Some(Page {
                    length: Some(solutions),
                    ..page
                });
            }
            Err(_) => return None,
        };
        page.entries.push(Entry {
            number,
            queens: moment.queens(),
        });
        watcher(Some(&page)).continue_value()?;
    }
    Some(page)
}

/// Classes have no numbers to seek by, so they are listed from the nearest `bookmark` before them.
pub fn of_classes(
    seeker: &Seeker,
    start: Stepper,
    wanted: Range<u128>,
    bookmark: (u128, u128),
    watcher: Watcher<'_>,
) -> Option<Page> {
    let mut page = Page {
        first: wanted.start,
        ..Page::default()
    };
    let (first_index, mut number) = bookmark;
    let mut solutions = match seeker.seek_from(&start, &Target::Solution(number), |_| watcher(None))
    {
        Ok(mut moment) => moment.step_back().map(|_| Solutions::after(&moment))?,
        Err(SeekError::OutOfRange { .. }) => {
            return Some(Page {
                length: Some(first_index),
                ..page
            });
        }
        Err(_) => return None,
    };
    for index in first_index..wanted.end {
        let Some((queens, passed)) = next_first(&mut solutions, || watcher(None)) else {
            return watcher(None).is_continue().then_some(Page {
                length: Some(index),
                ..page
            });
        };
        number += passed;
        if index.is_multiple_of(BOOKMARK_EVERY) || index == wanted.start || index + 1 == wanted.end
        {
            page.bookmarks.insert(index, number);
        }
        if index >= wanted.start {
            page.entries.push(Entry { number, queens });
            watcher(Some(&page)).continue_value()?;
        }
        number += 1;
    }
    Some(page)
}
