//! The ABI guard. The header is boiled down to facts, one to a line, and every fact of each
//! version's baseline must still hold. So the ABI can grow, and nothing else.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{releases, scratch};
use crate::shell::root;

pub const BASELINE: &str = "abi.txt";

fn header() -> Result<String> {
    Ok(fs::read_to_string(root().join("include/enemy_ai.h"))?)
}

/// The header's declarations and its structs' fields, each on one line and without comments.
fn statements(header: &str) -> Vec<String> {
    let body = header.split_once("#include <stdint.h>").map_or(header, |(_, body)| body);
    let is_code = |line: &&str| {
        !["//", "/*", "#", "extern \"C\"", "}  //"].iter().any(|start| line.starts_with(start))
    };
    let code = body.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join(" ");
    let pieces = code.split_inclusive([';', '{']).map(|piece| piece.trim().trim_end_matches(';'));
    pieces.filter(|piece| !piece.is_empty()).map(String::from).collect()
}

/// The name that a declaration introduces.
fn declared_name(declaration: &str) -> &str {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let before = match declaration.split_once("(*") {
        Some((_, pointer)) => pointer.split(')').next(),
        None => declaration.split(['(', '[']).next(),
    };
    before.and_then(|text| text.rsplit(|letter| !is_word(letter)).next()).unwrap_or_default()
}

pub fn function_names() -> Result<Vec<String>> {
    let names = statements(&header()?).into_iter().map(|line| declared_name(&line).to_string());
    Ok(names.filter(|name| name.starts_with("ai_")).collect())
}

/// A C program that prints the facts, so that the compiler works out values and layouts.
fn fact_printer(header: &str) -> Result<String> {
    let mut program = format!("{header}\n#include <stdio.h>\nint main(void) {{\n");
    let mut print = |fact: String, number: Option<String>| match number {
        Some(number) => writeln!(program, "printf(\"{fact} %lld\\n\", (long long)({number}));"),
        None => writeln!(program, "puts(\"{fact}\");"),
    };
    for line in header.lines().filter_map(|line| line.strip_prefix("#define ")) {
        if let Some((name, _)) = line.split_once(' ').filter(|(name, _)| *name != "AI_ABI_VERSION")
        {
            print(format!("{name} is"), Some(name.into()))?;
        }
    }
    let (mut within, mut can_grow) = (None, false);
    for statement in &statements(header) {
        if let Some(opening) = statement.strip_suffix(" {") {
            within = Some(declared_name(opening).to_string());
            // Hosts only ever hold a pointer to the library's own frame.
            can_grow = within.as_deref() == Some("AiFrame");
        } else if let Some(name) = within.take_if(|_| statement.starts_with('}')) {
            if !can_grow {
                print(format!("{name} has size"), Some(format!("sizeof({name})")))?;
            }
        } else if let Some(name) = &within {
            let field = declared_name(statement);
            can_grow |= statement == "uint32_t size";
            if !field.starts_with("reserved") {
                let offset = format!("offsetof({name}, {field})");
                print(format!("{name} has {statement} at"), Some(offset))?;
            }
        } else {
            print(statement.clone(), None)?;
        }
    }
    Ok(program + "}\n")
}

fn facts(shell: &Shell, header: &str) -> Result<String> {
    let (source, program) = (scratch().join("abi.c"), scratch().join("abi"));
    shell.write_file(&source, fact_printer(header)?)?;
    cmd!(shell, "cc {source} -o {program}").quiet().run()?;
    let printed = cmd!(shell, "{program}").read()?;
    // Sorted, so that the baseline does not change with the header's order.
    let facts: BTreeSet<&str> = printed.lines().collect();
    Ok(facts.into_iter().flat_map(|fact| [fact, "\n"]).collect())
}

fn broken<'a>(baseline: &'a str, facts: &str) -> Vec<&'a str> {
    baseline.lines().filter(|old| !facts.lines().any(|new| new == *old)).collect()
}

pub fn present_facts(shell: &Shell) -> Result<String> {
    facts(shell, &header()?)
}

pub fn check(shell: &Shell) -> Result<()> {
    let present = present_facts(shell)?;
    for file in releases::all(shell)?.into_iter().map(|folder| folder.join(BASELINE)) {
        let (baseline, file) = (shell.read_file(&file)?, file.display());
        let lost = broken(&baseline, &present).join("\n");
        ensure!(lost.is_empty(), "the ABI has changed. {file} promises:\n{lost}");
        println!("ABI: all {} facts of {file} hold", baseline.lines().count());
    }
    check_the_guard(shell, &header()?, &present)
}

/// Edits a copy of the header, to show that the guard tells a break from growth.
fn check_the_guard(shell: &Shell, header: &str, present: &str) -> Result<()> {
    let breaks = [
        ("#define AI_HIT_BEAM 9", "#define AI_HIT_BEAM 10"),
        ("typedef uint32_t AiTypeId;", "typedef int32_t AiTypeId;"),
        ("  float max_hp;", "  uint32_t max_hp;"),
        ("  float max_hp;", "  float armor;\n  float max_hp;"),
        ("} AiShip;", "  float mass;\n} AiShip;"),
        ("  uint64_t seed;", "  uint64_t salt;\n  uint64_t seed;"),
        ("AiEnemyId id, float amount);", "AiEnemyId id, double amount);"),
        ("AiResult ai_clear(struct AiWorld *world);", ""),
    ];
    let growth = [
        ("#define AI_HIT_BEAM 9", "#define AI_HIT_BEAM 9\n#define AI_HIT_NEW 99"),
        ("} AiKnobs;", "  float luck;\n} AiKnobs;"),
        ("uint32_t reserved[2];\n} AiShip;", "float mass;\nuint32_t reserved[1];\n} AiShip;"),
        ("AiResult ai_clear(", "void ai_new(void);\nAiResult ai_clear("),
    ];
    for (edits, compatible) in [(&breaks[..], false), (&growth[..], true)] {
        for (from, to) in edits {
            header.find(from).with_context(|| format!("the header has no `{from}` to edit"))?;
            let passes = broken(present, &facts(shell, &header.replace(from, to))?).is_empty();
            ensure!(passes == compatible, "the ABI guard misjudges `{from}` becoming `{to}`");
        }
    }
    Ok(())
}
