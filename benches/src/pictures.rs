//! A race as SVG: its times, and its crowds.

use std::path::Path;

use crate::race::{Contender, Heat};
use crate::table::{figure, grouped, percent};

pub fn save(file: &Path, svg: &str) {
    (file.parent().map_or(Ok(()), std::fs::create_dir_all))
        .and_then(|()| std::fs::write(file, svg))
        .unwrap_or_else(|error| panic!("cannot write {}: {error}", file.display()));
}

fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='sans-serif' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n"
    )
}

fn text(x: f64, y: f64, style: &str, words: &str) -> String {
    format!("<text x='{x:.0}' y='{y:.0}'{style}>{words}</text>\n")
}

fn colour(contender: Contender) -> &'static str {
    if matches!(contender, Contender::Ours(_)) { "#1f6feb" } else { "#8c959f" }
}

/// A panel of bars for each density, at the largest count that the most contenders ran.
pub fn plot(heats: &[Heat], contenders: &[Contender]) -> String {
    const LABELS: usize = 110;
    const PANEL: usize = 320;
    let fullest = heats.iter().max_by_key(|heat| (heat.finishes.len(), heat.count));
    let count = fullest.map_or(0, |heat| heat.count);
    let panels: Vec<_> = heats.iter().filter(|heat| heat.count == count).collect();
    let row_at = |row: usize| 62.0 + 24.0 * row as f64;
    let title = format!(
        "Nanoseconds per enemy and update, with {} enemies. Each panel has its own scale",
        grouped(count)
    );
    let mut body = text(10.0, 22.0, " font-weight='bold'", &title);
    for (row, contender) in contenders.iter().enumerate() {
        body += &text(10.0, row_at(row) + 13.0, "", contender.name());
    }
    for (panel, heat) in panels.iter().enumerate() {
        let left = (LABELS + panel * PANEL) as f64;
        let slowest = heat.finishes.iter().map(|finish| finish.cost).fold(0.0, f64::max);
        body += &text(left, 50.0, " font-weight='bold'", &format!("{:?}", heat.density));
        for (row, &contender) in contenders.iter().enumerate() {
            let Some(finish) = heat.finish_of(contender) else { continue };
            let (top, length) = (row_at(row), finish.cost / slowest * (PANEL - 60) as f64);
            body += &format!(
                "<rect x='{left}' y='{top}' width='{length:.1}' height='17' fill='{}'/>\n",
                colour(contender)
            );
            body += &text(left + length + 5.0, top + 13.0, "", &figure(finish.cost));
        }
    }
    document(LABELS + panels.len() * PANEL, row_at(contenders.len()) as usize + 6, &body)
}

/// Every contender's bodies at the end of the race, to one scale.
pub fn crowds(heat: &Heat) -> String {
    const PANEL: usize = 600;
    let bodies = heat.finishes.iter().flat_map(|finish| &finish.bodies);
    let reach =
        bodies.map(|(centre, radius)| centre.abs().max_element() + radius).fold(1.0, f32::max);
    let scale = (PANEL / 2 - 10) as f32 / reach;
    let mut body = String::new();
    for (panel, finish) in heat.finishes.iter().enumerate() {
        let [left, top] = [panel % 3, panel / 3].map(|index| (index * PANEL) as f64);
        let [x, y] = [left, top].map(|edge| edge + (PANEL / 2) as f64);
        body += &format!(
            "<g transform='translate({x} {y}) scale({scale})' fill='{}' fill-opacity='.6'>\n",
            colour(finish.contender)
        );
        for (centre, radius) in &finish.bodies {
            body +=
                &format!("<circle cx='{:.1}' cy='{:.1}' r='{radius:.1}'/>\n", centre.x, centre.y);
        }
        let caption = format!("{}: overlap {}", finish.contender.name(), percent(finish.overlap));
        body += &format!("</g>\n{}", text(left + 8.0, top + 18.0, "", &caption));
    }
    document(3 * PANEL, heat.finishes.len().div_ceil(3) * PANEL, &body)
}
