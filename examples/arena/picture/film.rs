//! Writes pictures as an animated GIF, or the last of them as a PNG.

use std::borrow::Cow;
use std::io::Write;

use gif::{DisposalMethod, Encoder, Repeat};

use super::canvas::Canvas;
use super::theme::*;
use crate::Result;
use crate::library::TICK_RATE;

/// A GIF counts time in hundredths of a second, which 20 pictures a second fit.
const TICKS_PER_PICTURE: u32 = 3;
const DELAY: u16 = (100 * TICKS_PER_PICTURE / TICK_RATE) as u16;
/// The palette's entry for a pixel that is as it was.
const UNCHANGED: u8 = 0;

pub struct Film<W: Write> {
    is_animated: bool,
    /// The file, until an animation's first picture hands it to the encoder.
    file: Option<W>,
    encoder: Option<Encoder<W>>,
    palette: Palette,
    shown: Vec<u8>,
}

impl<W: Write> Film<W> {
    pub fn new(file: W, is_animated: bool) -> Self {
        let palette = Palette::new();
        Self { is_animated, file: Some(file), encoder: None, palette, shown: Vec::new() }
    }

    /// Whether it needs a picture of the tick that has this many after it.
    pub fn wants(&self, ticks_left: u64) -> bool {
        ticks_left == 0 || self.is_animated && ticks_left.is_multiple_of(TICKS_PER_PICTURE.into())
    }

    pub fn add(&mut self, Canvas { pixmap, .. }: &Canvas) -> Result {
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        if let Some(mut file) = self.file.take() {
            if !self.is_animated {
                file.write_all(&pixmap.encode_png()?)?;
                return Ok(file.flush()?);
            }
            let colours = self.palette.colours.as_flattened();
            let encoder = self.encoder.insert(Encoder::new(file, width, height, colours)?);
            encoder.set_repeat(Repeat::Infinite)?;
            self.shown = vec![UNCHANGED; pixmap.pixels().len()];
        }
        let changes = pixmap.pixels().iter().zip(&mut self.shown).map(|(pixel, shown)| {
            let index = self.palette.nearest([pixel.red(), pixel.green(), pixel.blue()]);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let picture = gif::Frame {
            width,
            height,
            delay: DELAY,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(changes.collect()),
            ..gif::Frame::default()
        };
        Ok(self.encoder.as_mut().ok_or("a PNG holds one picture")?.write_frame(&picture)?)
    }

    pub fn finish(self) -> Result {
        if let Some(encoder) = self.encoder {
            encoder.into_inner()?.flush()?;
        }
        Ok(())
    }
}

/// One palette for the whole film, so that what stands still costs nothing.
struct Palette {
    colours: Vec<[u8; 3]>,
    /// By colour, at six bits a channel; `UNCHANGED` until it is looked up.
    nearest: Vec<u8>,
}

impl Palette {
    fn new() -> Self {
        let mut colours = vec![[0; 3], FLOOR.rgb, GRID.rgb, ROCK.rgb];
        let mut ramp = |from: Ink, to: Ink, shares: &[f32]| {
            colours.extend(shares.iter().map(|&share| from.toward(to, share).rgb));
        };
        for warning in [DANGER, TRACKING, DANGER.toward(TRACKING, 0.5)] {
            ramp(FLOOR, warning, &[0.06, 0.13, 0.25, 0.4, 0.55, 0.75, 1.0]);
            ramp(ROCK, warning, &[0.08, 0.25, 0.45]);
            ramp(warning, WHITE, &[0.5]);
        }
        for ink in BODIES.into_iter().chain([ROCK_EDGE, TEXT, SHIP, WHITE]) {
            ramp(FLOOR, ink, &[0.5, 1.0]);
            ramp(ink, WHITE, &[0.5]);
        }
        ramp(FLOOR, SHIP, &[0.25]);
        Self { colours, nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn nearest(&mut self, rgb: [u8; 3]) -> u8 {
        let key = rgb.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        if self.nearest[key] == UNCHANGED {
            let distance = |index: &usize| -> u32 {
                let pairs = self.colours[*index].into_iter().zip(rgb);
                pairs.map(|(own, wanted)| u32::from(own.abs_diff(wanted)).pow(2)).sum()
            };
            self.nearest[key] = (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8;
        }
        self.nearest[key]
    }
}
