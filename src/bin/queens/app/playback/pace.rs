//! How fast a run plays, and at which steps it stops.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::text::{Message, msg, numbers};

/// Stops a second. Above the last comes "as fast as it goes".
const SPEEDS: [f64; 15] = [
    0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8,
];
pub const SLOWEST: f64 = SPEEDS[0];
const FASTEST: f64 = SPEEDS[SPEEDS.len() - 1];
/// Placements cannot be sought by number, and above this speed nobody sees single ones.
const FASTEST_PLACEMENTS: f64 = 1e4;
pub const FRAME: Duration = Duration::from_millis(33);

/// How far it is from one stop to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Detail {
    #[default]
    #[strum(serialize = "steps")]
    Step,
    /// To a step at which the board changes or is judged.
    #[strum(serialize = "placements")]
    Placement,
    #[strum(serialize = "solutions")]
    Solution,
}

impl Detail {
    pub fn describe(self) -> Message {
        match self {
            Detail::Step => msg!(detail.steps),
            Detail::Placement => msg!(detail.placements),
            Detail::Solution => msg!(detail.solutions),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Infinite for "as fast as it goes".
    pub speed: f64,
    pub detail: Detail,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            speed: 2.0,
            detail: Detail::Step,
        }
    }
}

impl Pace {
    pub fn set_speed(&mut self, speed: f64) {
        self.speed = if speed > FASTEST {
            f64::INFINITY
        } else {
            speed
        };
    }

    pub fn faster(&mut self) {
        let next = SPEEDS.into_iter().find(|&speed| speed > self.speed);
        self.speed = next.unwrap_or(f64::INFINITY);
    }

    pub fn slower(&mut self) {
        let next = SPEEDS.into_iter().rfind(|&speed| speed < self.speed);
        self.speed = next.unwrap_or(SLOWEST);
    }

    /// What playing counts.
    pub fn unit(self) -> Detail {
        match self.detail {
            Detail::Placement if self.speed > FASTEST_PLACEMENTS => Detail::Step,
            detail => detail,
        }
    }

    pub fn describe(self) -> Message {
        if self.speed.is_infinite() {
            return msg!(speed.top);
        }
        let speed = if self.speed.fract() == 0.0 {
            numbers::grouped(self.speed as u128)
        } else {
            self.speed.to_string()
        };
        match self.unit() {
            Detail::Step => msg!(speed.steps, speed),
            Detail::Placement => msg!(speed.placements, speed),
            Detail::Solution => msg!(speed.solutions, speed),
        }
    }
}

/// The clock of a run that is playing.
#[derive(Clone, Copy, Debug)]
pub struct Playing {
    /// The stops that are due and not yet made.
    owed: f64,
    /// The step at which it pauses by itself.
    pub until: Option<u128>,
}

impl Playing {
    /// The first stop is nearly due, so that the key is seen to work.
    pub fn new(until: Option<u128>) -> Self {
        Self { owed: 0.7, until }
    }

    pub fn wait_for_next_stop(self, pace: Pace) -> Duration {
        Duration::from_secs_f64((1.0 - self.owed).max(0.0) / pace.speed)
    }

    pub fn let_pass(&mut self, elapsed: Duration, pace: Pace) {
        let earned = elapsed.as_secs_f64() * pace.speed.min(f64::MAX);
        // Time that was lost to a slow seek or a stopped process is not made up in a rush.
        let most = 1.0 + pace.speed / 4.0;
        self.owed = (self.owed + earned).min(most);
    }

    /// The whole stops that are due. They then count as made.
    pub fn take_due(&mut self) -> u128 {
        let due = self.owed as u128;
        self.owed = if self.owed.is_finite() {
            self.owed.fract()
        } else {
            0.0
        };
        due
    }
}
