//! Reads one table's keys into sheets, and words its mistakes.

use super::sheet::Sheet;
use super::source::{Entry, Field, Value, fault};
use crate::base::error::{Result, suggestion};
use crate::base::parameter::{Parameter, Parameters, Unit};
use crate::combat::kinds::AttackKind;
use crate::combat::spec::Common;

/// One table of a source, with its path for messages.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub path: &'a str,
    pub entry: &'a Entry,
}

impl<'a> Reader<'a> {
    /// The line of a key, or of the table if it lacks the key.
    pub fn line(&self, key: &str) -> usize {
        self.entry.fields.get(key).map_or(self.entry.line, |field| field.line)
    }

    pub fn fault(&self, key: &str, cause: &str) -> crate::Error {
        fault(self.line(key), &format!("{}.{key}", self.path), cause)
    }

    pub fn value(&self, key: &str) -> Option<&'a Value> {
        self.entry.fields.get(key).map(|field| &field.value)
    }

    pub fn name(&self, key: &str) -> Result<Option<&'a str>> {
        match self.value(key) {
            None => Ok(None),
            Some(Value::Name(name)) => Ok(Some(name)),
            Some(_) => Err(self.fault(key, "must be a name in quotes")),
        }
    }

    /// A list of names; a single name counts as a list of one.
    pub fn names(&self, key: &str) -> Result<Option<&'a [String]>> {
        match self.value(key) {
            None => Ok(None),
            Some(Value::Name(name)) => Ok(Some(std::slice::from_ref(name))),
            Some(Value::Names(names)) => Ok(Some(names)),
            Some(_) => Err(self.fault(key, "must be a list of names in quotes")),
        }
    }

    /// Writes each key to every sheet that has it, and ignores the keys that none has.
    pub fn write_known(&self, sheets: &mut [&mut Sheet]) -> Result {
        for (key, Field { value, .. }) in &self.entry.fields {
            for (parameter, slot) in sheets.iter_mut().filter_map(|sheet| sheet.find_mut(key)) {
                *slot = match *value {
                    Value::Number(number) => number,
                    Value::Switch(on) if parameter.unit == Unit::Switch => f64::from(u8::from(on)),
                    _ if parameter.unit == Unit::Switch => {
                        return Err(self.fault(key, "must be true or false"));
                    }
                    _ => return Err(self.fault(key, "must be a number, without quotes")),
                };
                parameter.check(*slot).map_err(|cause| self.fault(key, &cause))?;
            }
        }
        Ok(())
    }

    /// The same, but refuses a key that is in no sheet and is not one of `other_keys`.
    pub fn write(&self, sheets: &mut [&mut Sheet], other_keys: &[&str]) -> Result {
        let parameters =
            sheets.iter().flat_map(|sheet| sheet.table.iter().map(|parameter| &*parameter.name));
        let known = parameters.chain(other_keys.iter().copied());
        if let Some(key) =
            self.entry.fields.keys().find(|key| !known.clone().any(|name| name == *key))
        {
            let hint = attacks_with(key).unwrap_or_else(|| suggestion(key, known));
            return Err(self.fault(key, &format!("is not a key that this table can have{hint}")));
        }
        self.write_known(sheets)
    }
}

/// A hint for a key that is spelled right, but belongs to attacks that its table does not have.
pub fn attacks_with(key: &str) -> Option<String> {
    let has = |table: &[Parameter]| table.iter().any(|parameter| &*parameter.name == key);
    if has(Common::TABLE) {
        return Some("; it belongs to attacks, and to types that have some".into());
    }
    let kinds = AttackKind::ALL.iter().filter(|kind| has(kind.parameters()));
    let names: Vec<&str> = kinds.map(|kind| kind.name()).collect();
    (!names.is_empty()).then(|| format!("; it belongs to attacks of kind {}", names.join(" or ")))
}
