//! Reads a roster file's TOML into a [`Source`], keeping the line of every key.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::source::{Entry, Field, SECTION_NAMES, Source, Value, check_name, fault};
use crate::base::error::{Result, error, suggestion};

/// The largest roster file, in bytes.
const LARGEST_FILE: usize = 1 << 20;

/// The offset of each line's start.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &[u8]) -> Self {
        let breaks = text.iter().enumerate().filter(|(_, byte)| **byte == b'\n');
        Self([0].into_iter().chain(breaks.map(|(offset, _)| offset + 1)).collect())
    }

    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }

    /// A key's line and its text, which is fit to quote in a message.
    fn key<'a>(&self, key: &'a Spanned<DeString>, table: &str) -> Result<(usize, &'a str)> {
        let (line, key) = (self.at(key.span().start), key.get_ref());
        check_name(key).map_err(|cause| fault(line, &format!("a name in {table}"), &cause))?;
        Ok((line, key))
    }

    fn table<'a, 'i>(
        &self,
        value: &'a Spanned<DeValue<'i>>,
        path: &str,
    ) -> Result<&'a DeTable<'i>> {
        let cause = || {
            format!(
                "must be a table, as in [{path}], but is of type {}",
                value.get_ref().type_str()
            )
        };
        value.get_ref().as_table().ok_or_else(|| fault(self.at(value.span().start), path, &cause()))
    }

    fn entry(&self, value: &Spanned<DeValue>, path: &str) -> Result<Entry> {
        let mut entry = Entry { line: self.at(value.span().start), ..Entry::default() };
        for (key, value) in self.table(value, path)? {
            let (line, key) = self.key(key, path)?;
            let value = plain(value.get_ref())
                .map_err(|cause| fault(line, &format!("{path}.{key}"), &cause))?;
            entry.fields.insert(key.to_string(), Field { value, line });
        }
        Ok(entry)
    }
}

pub fn check_size(what: &str, bytes: usize) -> Result {
    if bytes > LARGEST_FILE {
        return Err(error!(Limit, "{what} is {bytes} bytes; the limit is {LARGEST_FILE}"));
    }
    Ok(())
}

pub fn parse(bytes: &[u8]) -> Result<Source> {
    // C hosts pass `sizeof text`, or the size that an export reported.
    let bytes = bytes.strip_suffix(b"\0").unwrap_or(bytes);
    check_size("the roster", bytes.len())?;
    let lines = Lines::of(bytes);
    let text = str::from_utf8(bytes).map_err(|cause| {
        fault(
            lines.at(cause.valid_up_to()),
            "the roster",
            "is not UTF-8; save it with that encoding",
        )
    })?;
    let document = DeTable::parse(text).map_err(|cause| {
        let line = lines.at(cause.span().map_or(0, |span| span.start));
        let quoted: String =
            text.lines().nth(line - 1).unwrap_or("").trim().chars().take(60).collect();
        let culprit = cause.span().and_then(|span| text.get(span)).unwrap_or("");
        let hint = if culprit.is_ascii() { "" } else { "; such text needs \"straight quotes\"" };
        fault(
            line,
            &format!("{quoted:?}"),
            &format!("is not valid TOML: {}{hint}", cause.message()),
        )
    })?;

    let mut source = Source::default();
    for (key, value) in document.get_ref() {
        let (line, key) = lines.key(key, "the roster")?;
        if key == "rules" {
            source.rules = Some(lines.entry(value, key)?);
            continue;
        }
        let Some(section) = SECTION_NAMES.iter().position(|name| *name == key) else {
            let hint = suggestion(key, SECTION_NAMES.into_iter().chain(["rules"]));
            return Err(fault(
                line,
                key,
                &format!("is not one of types, attacks, tiers and rules{hint}"),
            ));
        };
        for (name, value) in lines.table(value, key)? {
            let (_, name) = lines.key(name, key)?;
            source.sections_mut()[section]
                .insert(name.to_string(), lines.entry(value, &format!("{key}.{name}"))?);
        }
    }
    Ok(source)
}

fn plain(value: &DeValue) -> Result<Value, String> {
    let name = |value: &DeValue| {
        let name = value.as_str().ok_or("must list names in quotes")?;
        check_name(name).map(|()| name.to_string())
    };
    let too_large = "is too large a number";
    Ok(match value {
        DeValue::Integer(integer) => Value::Number(
            i64::from_str_radix(integer.as_str(), integer.radix()).or(Err(too_large))? as f64,
        ),
        // Adding zero turns -0.0 into 0.0, so that both load alike.
        DeValue::Float(float) => {
            Value::Number(float.as_str().parse::<f64>().or(Err(too_large))? + 0.0)
        }
        DeValue::Boolean(switch) => Value::Switch(*switch),
        DeValue::String(_) => Value::Name(name(value)?),
        DeValue::Array(items) => {
            Value::Names(items.iter().map(|item| name(item.get_ref())).collect::<Result<_, _>>()?)
        }
        other => return Err(format!("cannot be a {}", other.type_str())),
    })
}
