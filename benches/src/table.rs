//! Markdown tables, and the way that figures are written in them.

/// Starts a table. The columns are separated by ` | `.
pub fn heading(columns: &str) {
    println!("| {columns} |\n{}|", "|---".repeat(columns.split(" | ").count()));
}

/// With commas between the thousands.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => grouped(value.round() as usize),
    }
}

pub fn percent(share: f32) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn verdict(met: bool) -> &'static str {
    if met { "Met" } else { "**Missed**" }
}

/// Three cells: a figure, its limit and the verdict.
pub fn at_most(value: f64, limit: f64, unit: &str) -> String {
    format!("{}{unit} | {limit}{unit} | {}", figure(value), verdict(value <= limit))
}
