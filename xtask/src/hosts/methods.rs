//! C functions as methods: what each parameter is for, in terms that C++ and C# share.

use anyhow::{Context, Result, bail};

use super::api::{Api, Function, Variable};

/// Functions that each binding wraps in code of its own.
pub const CUSTOM: &[&str] = &[
    "ai_abi_version",
    "ai_behavior_register",
    "ai_frame",
    "ai_instance_stride",
    "ai_last_error",
    "ai_parameter_list",
    "ai_roster_export",
    "ai_snapshot_save",
    "ai_version",
    "ai_world_config_default",
    "ai_world_copy",
    "ai_world_create",
    "ai_world_destroy",
];

/// A method's name starts with its verb: `ai_terrain_add_box` is `add_terrain_box`.
const VERBS: &str = "add damage despawn disable enable export find get knockback list load \
                     register remove resolve save set stun";

/// One argument of a method, which stands for one or two parameters in C.
pub struct Argument {
    pub name: String,
    /// The first of those parameters.
    pub c: Variable,
    pub role: Role,
    pub optional: bool,
}

#[derive(PartialEq)]
pub enum Role {
    Value,
    Switch,
    /// An x and a y.
    Point,
    Text,
    /// Text and its length in bytes.
    Document,
    /// A pointer to one struct. If it is optional, all zero means the same as null.
    Record,
    /// A pointer and a count, with the count's name and type.
    Array(String, String),
    /// A pointer that must lead to as many elements as other arguments say.
    Sized(Length),
    /// What the method returns.
    Output(Output),
}

#[derive(PartialEq)]
pub enum Length {
    /// That of the array with this name.
    Of(String),
    Count,
    Tiles,
}

#[derive(PartialEq)]
pub enum Output {
    Value,
    /// A struct whose `size` the caller sets.
    Growable,
    Switch,
    Text,
    Personality,
    /// How many there were for the array `results`, which has elements of this type.
    Total(String),
}

pub struct Method<'a> {
    pub function: &'a Function,
    pub name: String,
    /// In the order of the C function.
    pub arguments: Vec<Argument>,
}

/// The generated methods of `AiWorld` or `AiContext`.
pub fn methods<'a>(api: &'a Api, owner: &str) -> Result<Vec<Method<'a>>> {
    let mut methods = Vec::new();
    for function in api.functions.iter().filter(|function| !CUSTOM.contains(&&*function.name)) {
        let fault = || format!("{} fits no pattern: wrap it, and add it to CUSTOM", function.name);
        let first = function.parameters.first().map(|first| &*first.base);
        if !matches!(first, Some("AiWorld" | "AiContext")) {
            bail!(fault());
        }
        if first == Some(owner) {
            let arguments = arguments(api, function).with_context(fault)?;
            methods.push(Method { function, name: method_name(&function.name), arguments });
        }
    }
    Ok(methods)
}

pub fn method_name(function: &str) -> String {
    let name = function.trim_start_matches("ai_").trim_start_matches("context_");
    let mut words: Vec<&str> = name.split('_').collect();
    if let Some(verb) = words.iter().position(|word| VERBS.split(' ').any(|verb| verb == *word)) {
        words[..=verb].rotate_right(1);
    }
    // In C#, every object has a `GetType`.
    if matches!(words[..], ["get", "type" | "behavior"]) {
        words.push("info");
    }
    words.join("_")
}

fn arguments(api: &Api, function: &Function) -> Result<Vec<Argument>> {
    let (doc, mut arguments) = (&function.doc, Vec::<Argument>::new());
    let mut rest = &function.parameters[1..];
    while let [c, later @ ..] = rest {
        let role = role(api, function, c, later.first(), &arguments)?;
        let name = match (&role, &*c.name) {
            (Role::Point, "x") if doc.contains("to a direction") => "direction",
            (Role::Point, "x") => "point",
            (Role::Point, "vx") => "velocity",
            (Role::Point, name) => name.trim_end_matches("_x"),
            (Role::Array(..), "out") => "results",
            (_, "out_ids") => "ids",
            (_, name) => name,
        };
        let mentions = |form: &str| doc.contains(&form.replace('@', &c.name));
        let optional = match role {
            Role::Record => {
                c.name == "filter" || mentions("`@` may be null") || mentions("null `@`")
            }
            Role::Array(..) if c.name == "out" => mentions("`found`, which may be null"),
            Role::Array(..) => !c.constant && arguments.iter().any(Argument::is_buffer),
            Role::Sized(_) => !c.constant,
            _ => false,
        };
        let pair = matches!(role, Role::Point | Role::Document | Role::Array(..));
        rest = &later[usize::from(pair)..];
        arguments.push(Argument { name: name.into(), c: c.clone(), role, optional });
    }
    Ok(arguments)
}

fn role(
    api: &Api,
    function: &Function,
    c: &Variable,
    next: Option<&Variable>,
    earlier: &[Argument],
) -> Result<Role> {
    let is_count = |next: &&Variable| {
        next.stars == 0 && ["count", "capacity", "length"].iter().any(|n| next.name.ends_with(n))
    };
    // In `ai_spawn_ring`, a count follows a single struct.
    let names_one = c.constant && c.base.to_lowercase().contains(&c.name);
    let count = next.filter(is_count).filter(|_| !names_one);
    let array = earlier.iter().find(|argument| matches!(argument.role, Role::Array(..)));
    let is_y = |next: &Variable| c.name.ends_with('x') && next.name.ends_with('y');
    let says = |text| function.doc.contains(text);
    Ok(match (&*c.base, &*c.name, count) {
        ("float", ..) if c.stars == 0 && next.is_some_and(is_y) => Role::Point,
        (_, "targetable", _) => Role::Switch,
        _ if c.stars == 0 => Role::Value,
        ("char", ..) if c.stars == 2 => Role::Output(Output::Text),
        ("char", _, Some(_)) if c.constant => Role::Document,
        ("char", ..) if c.constant => Role::Text,
        (.., Some(count)) => Role::Array(count.name.clone(), count.base.clone()),
        _ if names_one => Role::Record,
        (_, "solid", _) => Role::Sized(Length::Tiles),
        (_, "out_ids" | "positions", _) => {
            Role::Sized(array.map_or(Length::Count, |array| Length::Of(array.name.clone())))
        }
        _ if c.constant || c.stars > 1 || next.is_some() => bail!("what is `{}` for?", c.name),
        (_, "found", _) => {
            let results = earlier.iter().find(|argument| argument.name == "results");
            Role::Output(Output::Total(results.context("no array `out`")?.c.base.clone()))
        }
        ("float", ..) if says("three floats") => Role::Output(Output::Personality),
        _ if says("Writes 1 to `out`") || says("gets 1 or 0") => Role::Output(Output::Switch),
        _ if api.record(&c.base).is_some_and(|record| record.fields[0].name == "size") => {
            Role::Output(Output::Growable)
        }
        _ => Role::Output(Output::Value),
    })
}

impl Argument {
    fn is_buffer(&self) -> bool {
        matches!(self.role, Role::Array(..)) && !self.c.constant
    }
}

impl Method<'_> {
    /// What the caller passes, the optional last.
    pub fn inputs(&self) -> Vec<&Argument> {
        let is_input = |argument: &&Argument| !matches!(argument.role, Role::Output(_));
        let mut inputs: Vec<_> = self.arguments.iter().filter(is_input).collect();
        inputs.sort_by_key(|argument| argument.optional);
        inputs
    }

    pub fn output(&self) -> Option<(&Output, &Variable)> {
        match self.arguments.last()? {
            Argument { role: Role::Output(output), c, .. } => Some((output, c)),
            _ => None,
        }
    }

    /// The C function's comment, about this method's arguments. `length` is how a span tells its own.
    pub fn doc(&self, length: &str) -> String {
        let mut doc = self.function.doc.replace("Writes 1 to `out` if", "Whether");
        for (from, to) in [
            (", and else 0", ""),
            (" `out` may be null.", ""),
            (" `asked` is null, or gets 1 or 0.", " It returns whether it asked."),
            (" `removed` gets how many, and may be null.", " It returns how many."),
            (", and `spawned` gets how many there are; both may be null", ", or is empty"),
            ("`found`, which may be null", "`found`"),
            (" Set `knobs->size` first.", ""),
            ("`targetable` of 0", "`targetable` of false"),
            ("; with a capacity of 0 it may be null", ""),
            ("may be null", "may be left out"),
            ("is null,", "is empty,"),
            ("A null", "An all-zero"),
        ] {
            doc = doc.replace(from, to);
        }
        for Argument { name, c, role, .. } in &self.arguments {
            let new = match role {
                Role::Output(Output::Total(_)) => "the result's total".into(),
                Role::Output(_) => "the result".into(),
                _ => format!("`{name}`"),
            };
            doc = doc.replace(&format!("`{}`", c.name), &new);
            if let Role::Array(count, _) = role {
                doc = doc.replace(&format!("`{count}`"), &format!("`{name}.{length}`"));
            }
        }
        doc.replace(" of `length` bytes of UTF-8", "")
    }
}

/// `words` as lines that start with `lead` and fit in 100 columns.
pub fn wrapped<'a>(lead: &str, words: impl IntoIterator<Item = &'a str>) -> String {
    let mut lines = vec![lead.to_string()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 100 => *line += &format!(" {word}"),
            _ => lines.push(format!("{lead} {word}")),
        }
    }
    lines.join("\n") + "\n"
}
