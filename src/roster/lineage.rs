//! Follows `extends`: it refuses cycles, chains that are too long, and tables that start nowhere.

use super::reader::{Reader, attacks_with};
use super::source::fault;
use crate::base::error::{Error, Result, suggestion};

const LONGEST_CHAIN: usize = 32;

/// The tables that are waiting for their parents to be worked out, the youngest first.
#[derive(Default)]
pub struct Chain(Vec<(String, usize)>);

impl Chain {
    pub fn enter(&mut self, name: &str, table: &Reader) -> Result {
        let first = self.0.iter().position(|(earlier, _)| earlier == name);
        self.0.push((name.into(), table.line("extends")));
        let Some(first) = first else { return check_length(self.0.len() - 1, table) };
        let cycle = &self.0[first..];
        let names: Vec<&str> = cycle.iter().map(|(name, _)| name.as_str()).collect();
        // The cycle may have been entered at a table that is not in the file.
        let line = cycle.iter().map(|&(_, line)| line).find(|&line| line > 0).unwrap_or(0);
        Err(fault(line, "extends", &format!("makes a cycle: {}", names.join(" -> "))))
    }
}

/// Refuses a table that has this many others in line with it, if that is too many.
pub fn check_length(others: usize, table: &Reader) -> Result {
    if others < LONGEST_CHAIN {
        return Ok(());
    }
    Err(table.fault("extends", &format!("makes a chain of over {LONGEST_CHAIN} tables")))
}

/// The error for a table that says nothing of what it is, perhaps for a typo in a key or its name.
pub fn missing_start<'a>(
    table: &Reader,
    other_key: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
) -> Error {
    for key in table.entry.fields.keys().filter(|key| attacks_with(key).is_none()) {
        let hint = suggestion(key, ["extends", other_key]);
        if !hint.is_empty() {
            return table.fault(key, &format!("is not a key that this table can have{hint}"));
        }
    }
    let hint = suggestion(name, known.map(String::as_str).filter(|other| *other != name));
    fault(
        table.entry.line,
        table.path,
        &format!("is new, so it needs extends or {other_key}{hint}"),
    )
}
