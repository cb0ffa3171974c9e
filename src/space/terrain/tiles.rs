//! Turns a tile map into few, long walls with no seams for bodies to catch on.

use glam::Vec2;

use super::outline::{Form, Outline};
use crate::base::error::Result;

/// `solid` has a byte per tile, row by row; any but 0 is a wall.
pub fn outlines(origin: Vec2, tile: Vec2, columns: usize, solid: &[u8]) -> Result<Vec<Outline>> {
    let rows = solid.len() / columns;
    let is_solid = |x: usize, y: usize| x < columns && y < rows && solid[y * columns + x] != 0;
    let corner = |x: usize, y: usize| origin + Vec2::new(x as f32, y as f32) * tile;
    let mut outlines = Vec::new();
    let mut add = |points: &[Vec2], form| -> Result {
        outlines.try_reserve(1)?;
        outlines.push(Outline::new(points, 0.0, form)?);
        Ok(())
    };
    for y in 0..=rows {
        for (from, to) in runs(columns, |x| is_solid(x, y) != is_solid(x, y.wrapping_sub(1))) {
            add(&[corner(from, y), corner(to, y)], Form::Line)?;
        }
    }
    for x in 0..=columns {
        for (from, to) in runs(rows, |y| is_solid(x, y) != is_solid(x.wrapping_sub(1), y)) {
            add(&[corner(x, from), corner(x, to)], Form::Line)?;
        }
    }
    // The inside is covered by each row's runs, merged with the same runs in the rows after it.
    let is_run = |(from, to): (usize, usize), y: usize| {
        !is_solid(from.wrapping_sub(1), y) && !is_solid(to, y) && (from..to).all(|x| is_solid(x, y))
    };
    for top in 0..rows {
        for run in
            runs(columns, |x| is_solid(x, top)).filter(|&run| !is_run(run, top.wrapping_sub(1)))
        {
            let bottom = (top..rows).find(|&y| !is_run(run, y)).unwrap_or(rows);
            add(
                &[
                    corner(run.0, top),
                    corner(run.1, top),
                    corner(run.1, bottom),
                    corner(run.0, bottom),
                ],
                Form::Filling,
            )?;
        }
    }
    Ok(outlines)
}

/// The start and end of each stretch of `0..length` in which `holds`.
fn runs(length: usize, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..length).find(|&at| holds(at))?;
        end = (start..length).find(|&at| !holds(at)).unwrap_or(length);
        Some((start, end))
    })
}
