//! The C API, read back from the header. A line that is not understood is an error.

use anyhow::{Context, Result, bail};

/// A field or a parameter.
#[derive(Clone, Default)]
pub struct Variable {
    pub name: String,
    /// The type without `const`, `struct` or stars.
    pub base: String,
    pub constant: bool,
    pub stars: usize,
    /// The length of an array field.
    pub length: Option<usize>,
    pub doc: String,
}

pub struct Constant {
    pub name: String,
    pub value: String,
    pub doc: String,
}

/// An id, or an integer type with named values.
pub struct Integer {
    pub name: String,
    pub base: String,
    pub doc: String,
    pub values: Vec<Constant>,
}

pub struct Record {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Variable>,
}

pub struct Function {
    pub name: String,
    pub doc: String,
    pub returns: Variable,
    pub parameters: Vec<Variable>,
}

#[derive(Default)]
pub struct Api {
    pub constants: Vec<Constant>,
    pub integers: Vec<Integer>,
    pub records: Vec<Record>,
    pub functions: Vec<Function>,
}

impl Integer {
    /// What its values' names start with, which its comment gives as `AI_PREFIX_`.
    pub fn prefix(&self) -> &str {
        let is_prefix = |word: &&str| word.starts_with("AI_") && word.ends_with('_');
        self.doc.split('`').find(is_prefix).unwrap_or("AI_")
    }
}

impl Api {
    pub fn read() -> Result<Self> {
        let header = std::fs::read_to_string(crate::root().join("include/enemy_ai.h"))?;
        let (_, body) = header.split_once("} AiVec2;").context("the header has no AiVec2")?;
        let mut api = Self::default();
        for paragraph in body.replace('\r', "").split("\n\n") {
            api.add(paragraph).with_context(|| format!("in this of the header:\n{paragraph}"))?;
        }
        let is_result = |name: &str| name == "AI_OK" || name.starts_with("AI_ERROR_");
        let results = api.constants.extract_if(.., |constant| is_result(&constant.name)).collect();
        let result = api.integers.iter_mut().find(|integer| integer.name == "AiResult");
        result.context("the header has no AiResult")?.values = results;
        Ok(api)
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.name == name)
    }

    fn add(&mut self, paragraph: &str) -> Result<()> {
        let items = documented_lines(paragraph);
        let Some(((doc, first), rest)) = items.split_first() else { return Ok(()) };
        let doc = doc.clone();
        if first.starts_with("#define") {
            self.constants.push(constant(&items[0])?);
        } else if let Some(name) = first.strip_prefix("typedef struct ") {
            // Without a brace it is an opaque handle.
            let Some(name) = name.strip_suffix(" {") else { return Ok(()) };
            let fields = rest[..rest.len() - 1].iter();
            let fields =
                fields.map(|(doc, line)| Ok(Variable { doc: doc.clone(), ..variable(line)? }));
            let fields = fields.collect::<Result<_>>()?;
            self.records.push(Record { name: name.into(), doc, fields });
        } else if let Some(declaration) = first.strip_prefix("typedef ") {
            if !declaration.contains("(*AiCallback)") {
                let Variable { name, base, .. } = variable(declaration)?;
                let values = rest.iter().map(constant).collect::<Result<_>>()?;
                self.integers.push(Integer { name, base, doc, values });
            }
        } else if !first.starts_with('#') {
            let text: String = items.iter().map(|(_, line)| *line).collect();
            let (head, list) = text.trim_end_matches(");").split_once('(').context("unknown")?;
            let returns = variable(head)?;
            let parameters = list.split(',').filter(|&text| text != "void").map(variable);
            let parameters = parameters.collect::<Result<_>>()?;
            self.functions.push(Function { name: returns.name.clone(), doc, returns, parameters });
        }
        Ok(())
    }
}

/// Each line of code, after the comment above it.
fn documented_lines(paragraph: &str) -> Vec<(String, &str)> {
    let (mut items, mut doc) = (Vec::new(), Vec::new());
    for line in paragraph.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix("//") {
            Some(comment) => doc.extend(comment.split_whitespace()),
            None => items.push((std::mem::take(&mut doc).join(" "), line)),
        }
    }
    items
}

fn constant((doc, line): &(String, &str)) -> Result<Constant> {
    let ["#define", name, value] = line.split(' ').collect::<Vec<_>>()[..] else {
        bail!("`{line}` is not a constant");
    };
    let value = value.rsplit(')').next().unwrap_or(value);
    value.parse::<u64>().with_context(|| format!("the value of {name}"))?;
    Ok(Constant { name: name.into(), value: value.into(), doc: doc.clone() })
}

fn variable(text: &str) -> Result<Variable> {
    let words: Vec<&str> = text
        .split([' ', '*', ';', '[', ']'])
        .filter(|word| !matches!(*word, "" | "const" | "struct"))
        .collect();
    let (base, name, length) = match words[..] {
        [base, name] => (base, name, None),
        [base, name, length] => (base, name, Some(length.parse()?)),
        _ => bail!("`{text}` is not a declaration"),
    };
    Ok(Variable {
        name: name.into(),
        base: base.into(),
        constant: text.trim_start().starts_with("const "),
        stars: text.matches('*').count(),
        length,
        doc: String::new(),
    })
}
