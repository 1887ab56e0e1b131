//! The board animated, a frame for each step.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use queens::Square;
use rayon::prelude::*;
use tiny_skia::PremultipliedColorU8;

use super::ink::Ink;
use super::lzw::{self, Compressor};
use super::painting::{Canvas, Patch};
use crate::geometry::{Base, all_squares};
use crate::run::Run;
use crate::run::scene::{Ray, Scene};
use crate::settings::ThemeName;

/// N = 8 reaches its first solution within this.
pub const MOST_FRAMES: u128 = 2000;
/// Steps a second. Viewers slow down a GIF whose frames come faster.
pub const FASTEST: f64 = 50.0;
pub const DEFAULT_SPEED: f64 = 4.0;
/// How much longer the last frame stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 200;
/// The frames that one thread draws in a row. The first of them costs a whole picture.
const REEL: usize = 100;

#[derive(Clone, Copy)]
pub struct Look {
    pub base: Base,
    pub width: u16,
    pub theme: ThemeName,
}

/// `progress` is told the share that is done.
pub fn draw(
    moments: &[Box<dyn Run>],
    look: Look,
    speed: f64,
    progress: impl Fn(f64) + Sync,
) -> Result<Vec<u8>, EncodingError> {
    let drawn = AtomicUsize::new(0);
    let count_one =
        || progress(drawn.fetch_add(1, Ordering::Relaxed) as f64 / moments.len() as f64);
    let starts = (0..moments.len())
        .into_par_iter()
        .step_by(REEL)
        .with_max_len(1);
    let reels = starts.filter_map(|start| reel(moments, start, look, count_one));
    let frames: Vec<Frame<'_>> = reels.flatten().collect();

    let table = Colours::new(look.theme).table;
    let mut encoder = Encoder::new(Vec::new(), look.width, look.width, table.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // Rounding the running time, and not each delay, keeps the speed true.
    let time_after = |frames: usize| (100.0 * frames as f64 / speed).round();
    for (number, mut frame) in (1..).zip(frames) {
        frame.delay = (time_after(number) - time_after(number - 1)) as u16;
        if number == moments.len() {
            frame.delay += FINAL_PAUSE;
        }
        encoder.write_lzw_pre_encoded_frame(&frame)?;
    }
    encoder.into_inner()
}

/// The frames from the one at `start` on, compressed.
fn reel(
    moments: &[Box<dyn Run>],
    start: usize,
    look: Look,
    count_one: impl Fn(),
) -> Option<Vec<Frame<'static>>> {
    let mut screen = Screen::new(look)?;
    if start > 0 {
        screen.show(moments[start - 1].snapshot(look.base).scene);
    }
    let mut compressor = Compressor::new();
    let mut frames = Vec::new();
    for moment in moments.iter().skip(start).take(REEL) {
        let mut frame = screen.show(moment.snapshot(look.base).scene);
        frame.buffer = compressor.compress(&frame.buffer).into();
        frames.push(frame);
        count_one();
    }
    Some(frames)
}

/// What a viewer shows after the frames so far.
struct Screen {
    scene: Option<Scene>,
    shown: Vec<PremultipliedColorU8>,
    canvas: Canvas,
    colours: Colours,
}

impl Screen {
    fn new(look: Look) -> Option<Self> {
        let canvas = Canvas::new(look.width, look.theme)?;
        Some(Self {
            scene: None,
            shown: canvas.pixels.pixels().to_vec(),
            canvas,
            colours: Colours::new(look.theme),
        })
    }

    /// The frame that turns it into this scene.
    fn show(&mut self, scene: Scene) -> Frame<'static> {
        let patches = match &self.scene {
            Some(old) => changes(old, &scene, &self.canvas),
            None => vec![self.canvas.whole()],
        };
        self.canvas.paint(&scene, &patches);
        self.scene = Some(scene);

        let across = hull(patches.iter().map(|patch| patch.across.clone()));
        let down = hull(patches.iter().map(|patch| patch.down.clone()));
        let mut pixels = vec![Colours::UNCHANGED; across.len() * down.len()];
        let width = self.canvas.pixels.width() as usize;
        let painted = self.canvas.pixels.pixels();
        for patch in &patches {
            for y in patch.down.clone() {
                let row = &mut pixels[(y - down.start) * across.len()..];
                for x in patch.across.clone() {
                    let pixel = painted[y * width + x];
                    if std::mem::replace(&mut self.shown[y * width + x], pixel) != pixel {
                        row[x - across.start] = self.colours.nearest(pixel);
                    }
                }
            }
        }
        let (width, height) = (across.len() as u16, down.len() as u16);
        let mut frame = Frame::from_indexed_pixels(width, height, pixels, Some(Colours::UNCHANGED));
        frame.left = across.start as u16;
        frame.top = down.start as u16;
        frame.dispose = DisposalMethod::Keep;
        frame
    }
}

/// Where the two scenes may look different.
fn changes(old: &Scene, new: &Scene, canvas: &Canvas) -> Vec<Patch> {
    let n = new.n;
    let look = |scene: &Scene, square: Square| (scene.get(square), scene.strikes_of(square));
    let differs = |square: &Square| look(old, *square) != look(new, *square);
    let mut squares: BTreeSet<Square> = all_squares(n).filter(differs).collect();
    let changed_sizes = new.sizes.as_ref().filter(|_| old.sizes != new.sizes);
    let mut patches = Vec::from_iter(changed_sizes.map(|sizes| canvas.far_margin(sizes.axis)));
    let is_in_one = |ray: &&Ray| old.rays.contains(ray) != new.rays.contains(ray);
    for ray in old.rays.iter().chain(&new.rays).filter(is_in_one) {
        squares.extend(ray.squares());
        let neighbours = ray.squares().zip(ray.squares().skip(1));
        patches.extend(neighbours.map(|(one, next)| canvas.crossing(one, next, n)));
    }
    patches.extend(squares.into_iter().map(|square| canvas.square(square, n)));
    patches
}

/// The least span that holds them all. Where nothing has changed, one pixel keeps the time.
fn hull(spans: impl Iterator<Item = Range<usize>>) -> Range<usize> {
    let both =
        |one: Range<usize>, other: Range<usize>| one.start.min(other.start)..one.end.max(other.end);
    spans.reduce(both).unwrap_or(0..1)
}

type Channels = [u8; 3];

/// The board's colours, and two blends of each pair for smooth edges.
struct Colours {
    table: Vec<Channels>,
    found: HashMap<Channels, u8>,
    /// Most pixels are like the one before.
    latest: Option<(Channels, u8)>,
}

impl Colours {
    const UNCHANGED: u8 = lzw::COMMON;

    fn new(theme: ThemeName) -> Self {
        let pure = Ink::OF_BOARD.map(|ink| ink.rgb(theme).channels());
        let mut table = vec![Channels::default()];
        for most in pure {
            table.extend(pure.map(|some| blend(most, some)));
        }
        let found = HashMap::new();
        Self {
            table,
            found,
            latest: None,
        }
    }

    fn nearest(&mut self, pixel: PremultipliedColorU8) -> u8 {
        let wanted = [pixel.red(), pixel.green(), pixel.blue()];
        if let Some((colour, index)) = self.latest
            && colour == wanted
        {
            return index;
        }
        let search = || {
            let visible = 1..self.table.len();
            let nearest = visible.min_by_key(|&index| distance(self.table[index], wanted));
            nearest.unwrap_or(1) as u8
        };
        let index = *self.found.entry(wanted).or_insert_with(search);
        self.latest = Some((wanted, index));
        index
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
