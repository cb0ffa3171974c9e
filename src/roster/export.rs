//! Writes a source as a roster file that loads back to the same types.

use std::fmt::{self, Display, Formatter};

use toml_writer::{ToTomlKey, ToTomlValue};

use super::source::{Entry, SECTION_NAMES, Source, Value};

impl Display for Source {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        // Even an empty table matters, since it undoes the rules of the world that loads it.
        write!(out, "[rules]\n{}", self.rules.clone().unwrap_or_default())?;
        for (heading, section) in SECTION_NAMES.into_iter().zip(self.sections()) {
            for (name, entry) in section {
                write!(out, "\n[{heading}.{}]\n{entry}", name.to_toml_key())?;
            }
        }
        Ok(())
    }
}

impl Display for Entry {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        // What it is, before its numbers.
        let (numbers, names): (Vec<_>, Vec<_>) = (self.fields.iter())
            .partition(|(_, field)| matches!(field.value, Value::Number(_) | Value::Switch(_)));
        for (key, field) in names.into_iter().chain(numbers) {
            let value = match &field.value {
                Value::Number(number) if number.abs() < 1e15 => number.to_string(),
                Value::Number(number) => number.to_toml_value(),
                Value::Switch(on) => on.to_toml_value(),
                Value::Name(name) => name.to_toml_value(),
                Value::Names(names) => names.to_toml_value(),
            };
            writeln!(out, "{} = {value}", key.to_toml_key())?;
        }
        Ok(())
    }
}
