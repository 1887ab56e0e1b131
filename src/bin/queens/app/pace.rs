//! How fast a search plays, and at which steps it stops.

use std::time::Duration;

use queens::Event;

use crate::text::{Message, Named, msg, numbers};

/// Stops a second. Above the last comes "as fast as it goes".
const SPEEDS: [f64; 15] = [
    0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8,
];
pub const SLOWEST: f64 = SPEEDS[0];
pub const FASTEST: f64 = SPEEDS[SPEEDS.len() - 1];
pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Steps,
    /// The steps at which the board changes or is judged.
    Placements,
    Solutions,
}

impl Named for Detail {
    const NAMES: &[(Self, &str)] = &[
        (Self::Steps, "steps"),
        (Self::Placements, "placements"),
        (Self::Solutions, "solutions"),
    ];
}

pub fn changes_board(event: Event) -> bool {
    matches!(
        event,
        Event::Place(_) | Event::Remove(_) | Event::Solution | Event::Invalid
    )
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
            detail: Detail::Steps,
        }
    }
}

impl Pace {
    pub fn faster(&mut self) {
        self.speed = SPEEDS
            .into_iter()
            .find(|&speed| speed > self.speed)
            .unwrap_or(f64::INFINITY);
    }

    pub fn slower(&mut self) {
        self.speed = SPEEDS
            .into_iter()
            .rfind(|&speed| speed < self.speed)
            .unwrap_or(SLOWEST);
    }

    /// What playing counts. Placements cannot be sought by number, and at such speeds nobody sees single ones.
    pub fn unit(self) -> Detail {
        if self.detail == Detail::Placements && self.speed > 1e4 {
            Detail::Steps
        } else {
            self.detail
        }
    }

    pub fn describe(self) -> Message {
        let speed = if self.speed.fract() == 0.0 {
            numbers::grouped(self.speed as u128)
        } else {
            self.speed.to_string()
        };
        if self.speed.is_finite() {
            msg!(format!("speed.{}", self.unit().name()), speed)
        } else {
            msg!("speed.top")
        }
    }
}
