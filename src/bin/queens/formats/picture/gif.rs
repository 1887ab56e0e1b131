//! The board animated, a frame for each step.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::painting::paint;
use crate::geometry::Base;
use crate::palette::{self, Rgb};
use crate::run::Run;

/// N = 8 reaches its first solution within this.
pub const MOST_FRAMES: u128 = 2000;
/// Steps a second. Viewers slow down a GIF whose frames come faster.
pub const FASTEST: f64 = 50.0;
pub const DEFAULT_SPEED: f64 = 4.0;
/// How much longer the last frame stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 200;

/// `progress` is told the share that is done.
pub fn draw(
    moments: &[Box<dyn Run>],
    base: Base,
    width: u16,
    speed: f64,
    progress: impl Fn(f64),
) -> Result<Vec<u8>, EncodingError> {
    let mut colours = Colours::new();
    let mut encoder = Encoder::new(Vec::new(), width, width, colours.table.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // Rounding the running time, and not each delay, keeps the speed true.
    let time_after = |frames: usize| (100.0 * frames as f64 / speed).round();
    let mut previous = None;
    for (drawn, moment) in (1..).zip(moments) {
        let Some(picture) = paint(&moment.snapshot(base).scene, width) else {
            break;
        };
        let mut frame = changes(previous.as_ref(), &picture, &mut colours);
        frame.delay = (time_after(drawn) - time_after(drawn - 1)) as u16;
        if drawn == moments.len() {
            frame.delay += FINAL_PAUSE;
        }
        encoder.write_frame(&frame)?;
        previous = Some(picture);
        progress(drawn as f64 / moments.len() as f64);
    }
    encoder.into_inner()
}

/// The smallest frame that turns the `previous` picture into this one.
fn changes(previous: Option<&Pixmap>, picture: &Pixmap, colours: &mut Colours) -> Frame<'static> {
    let side = picture.width() as usize;
    let new = picture.pixels();
    let old = previous.map(Pixmap::pixels);
    let differs = |index: usize| old.is_none_or(|old| old[index] != new[index]);
    let (mut left, mut right) = (side - 1, 0);
    let (mut top, mut bottom) = (side - 1, 0);
    for index in (0..new.len()).filter(|&index| differs(index)) {
        let (x, y) = (index % side, index / side);
        left = left.min(x);
        right = right.max(x);
        top = top.min(y);
        bottom = bottom.max(y);
    }
    // Where nothing has changed, a frame of one pixel keeps the time.
    let width = right.saturating_sub(left) + 1;
    let height = bottom.saturating_sub(top) + 1;
    let mut pixels = Vec::with_capacity(width * height);
    for y in top..top + height {
        for index in (left..left + width).map(|x| y * side + x) {
            pixels.push(if differs(index) {
                colours.nearest(new[index])
            } else {
                Colours::UNCHANGED
            });
        }
    }
    let transparent = Some(Colours::UNCHANGED);
    let mut frame = Frame::from_indexed_pixels(width as u16, height as u16, pixels, transparent);
    frame.left = left as u16;
    frame.top = top as u16;
    frame.dispose = DisposalMethod::Keep;
    frame
}

type Channels = [u8; 3];

/// The board's colours, and two blends of each pair for smooth edges.
struct Colours {
    table: Vec<Channels>,
    found: HashMap<Channels, u8>,
}

impl Colours {
    const UNCHANGED: u8 = 0;

    fn new() -> Self {
        let pure = palette::ALL.map(Rgb::channels);
        let mut table = vec![Channels::default()];
        for most in pure {
            table.extend(pure.map(|some| blend(most, some)));
        }
        let found = HashMap::new();
        Self { table, found }
    }

    fn nearest(&mut self, pixel: PremultipliedColorU8) -> u8 {
        let wanted = [pixel.red(), pixel.green(), pixel.blue()];
        let search = || {
            let visible = 1..self.table.len();
            let nearest = visible.min_by_key(|&index| distance(self.table[index], wanted));
            nearest.unwrap_or(1) as u8
        };
        *self.found.entry(wanted).or_insert_with(search)
    }
}

/// Two parts to one.
fn blend(most: Channels, some: Channels) -> Channels {
    let mix = |index: usize| (2 * u16::from(most[index]) + u16::from(some[index])) / 3;
    std::array::from_fn(|index| mix(index) as u8)
}

fn distance(one: Channels, other: Channels) -> u32 {
    let squared = |index: usize| u32::from(one[index].abs_diff(other[index])).pow(2);
    (0..one.len()).map(squared).sum()
}
