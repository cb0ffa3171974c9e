//! The committed header and parameter reference match the source.

use std::fmt::Write;
use std::process::Command;

use enemy_ai::{World, WorldConfig};

#[test]
fn the_header_is_not_stale() {
    let output = Command::new(env!("CARGO")).args(["xtask", "header", "--check"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_parameter_reference_is_not_stale() {
    let (path, page) = ("docs/parameters.md", parameter_page().unwrap());
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    let fresh = std::fs::read_to_string(path).unwrap().lines().eq(page.lines());
    assert!(fresh, "{path} is stale: run `REGENERATE=1 cargo test --test generated`");
}

const INTRODUCTION: &str = "\
# Parameter reference

Every tunable number, generated from the library's own tables. Each is a key in a
[roster file](make-an-enemy.md), and has a path for `ai_parameter_get` and `ai_parameter_set`.

| Table | Path | Takes the keys under |
|---|---|---|
| `[types.rhino]` | `rhino.hp` | Type, Capabilities, its behavior, and its attacks |
| `[attacks.slam]` | `attacks.slam.windup` | Attack, and its kind |
| `[tiers.rare]` | `tiers.rare.hp` | Tier |
| `[rules]` | `rules.car_turn_rate` | Rules |

A default applies where no table sets the key. The built-in types and attacks set many: see
[built_in.toml](../src/roster/built_in.toml).
";

fn parameter_page() -> Result<String, Box<dyn std::error::Error>> {
    let mut page = String::from(INTRODUCTION);
    for (group, parameters) in World::new(&WorldConfig::default())?.parameter_reference() {
        if parameters.is_empty() {
            continue;
        }
        let (first, rest) = group.split_at(1);
        writeln!(page, "\n## {}{}\n", first.to_uppercase(), rest.replace(' ', ": "))?;
        writeln!(page, "| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|")?;
        for parameter in parameters {
            let (name, meaning, unit) =
                (&parameter.name, &parameter.meaning, parameter.unit.symbol());
            let [default, low, high] =
                [parameter.default, parameter.range.0, parameter.range.1].map(number);
            writeln!(page, "| `{name}` | {default} | {low} to {high} | {unit} | {meaning} |")?;
        }
    }
    Ok(page)
}

fn number(value: f64) -> String {
    if value == 0.0 || (1e-3..1e5).contains(&value.abs()) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}
