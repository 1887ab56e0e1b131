//! How long there is still to wait.

use std::time::Duration;

use super::message::Message;
use super::messages::msg;
use super::numbers::short;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;

/// The work, how much of it is done, and how long the rest will take.
pub fn headway(work: Message, share: f64, elapsed: Duration) -> Message {
    let percent = (share * 100.0) as usize;
    msg!(progress.share, work, percent, left = left(elapsed, share))
}

/// The time that is left, if the rest goes as the `share` that is done did.
pub fn left(elapsed: Duration, share: f64) -> Message {
    let seconds = elapsed.as_secs_f64() * (1.0 - share) / share;
    let count = |unit: f64| short((seconds / unit).max(1.0));
    if seconds >= 2.0 * YEAR {
        msg!(time.years, count = count(YEAR))
    } else if seconds >= 2.0 * DAY {
        msg!(time.days, count = count(DAY))
    } else if seconds >= 2.0 * HOUR {
        msg!(time.hours, count = count(HOUR))
    } else if seconds >= 2.0 * MINUTE {
        msg!(time.minutes, count = count(MINUTE))
    } else {
        msg!(time.seconds, count = count(1.0))
    }
}
