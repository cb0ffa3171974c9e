//! The C++, C#, Unity and Unreal bindings: generating, testing and packaging them.

mod api;
mod cpp;
mod csharp;
mod links;
mod methods;
mod packages;
mod suites;
mod unity;
mod unreal;

use anyhow::{Result, ensure};

use crate::shell::shell;
use api::Api;
pub use links::{expect_live_links, mend_links};
pub use packages::{copy_manual, stage_nuget, try_nuget};
pub use suites::{test_cpp, test_csharp};
pub use unity::stage_unity;
pub use unreal::stage_unreal;

const CPP_HEADER: &str = "include/enemy_ai.hpp";
const CSHARP: &str = "bindings/csharp/EnemyAi";

/// Writes the generated files, or with `check` fails if one is stale.
pub fn generate(check: bool) -> Result<()> {
    let (shell, api) = (shell()?, Api::read()?);
    let publish = |path: &str, text: &str| -> Result<()> {
        if !shell.read_file(path).is_ok_and(|old| old.lines().eq(text.lines())) {
            ensure!(!check, "{path} is stale: run `cargo xtask bindings`");
            shell.write_file(path, text)?;
        }
        Ok(())
    };
    publish(CPP_HEADER, &cpp::refreshed(&api, &shell.read_file(CPP_HEADER)?)?)?;
    for (name, text) in csharp::files(&api)? {
        publish(&format!("{CSHARP}/Generated/{name}"), &text)?;
    }
    publish("bindings/unity/guids.txt", &unity::guid_list()?)?;
    publish(unreal::ENUMS, &unreal::enums(&api))?;
    every_function_is_wrapped()
}

/// By the text of the files, so that it does not rest on the generator's reading of the header.
fn every_function_is_wrapped() -> Result<()> {
    let shell = shell()?;
    let (header, cpp) = (shell.read_file("include/enemy_ai.h")?, shell.read_file(CPP_HEADER)?);
    let sources = packages::sources(CSHARP)?.into_iter().map(|(_, path)| shell.read_file(path));
    let csharp: String = sources.collect::<Result<_, _>>()?;
    let words = header.split_inclusive('(').filter_map(|text| text.rsplit([' ', '*']).next());
    for call in words.filter(|word| word.starts_with("ai_")) {
        ensure!(cpp.contains(call), "{CPP_HEADER} has no wrapper that calls {call})");
        ensure!(csharp.contains(&format!("Native.{call}")), "{CSHARP} does not call {call})");
    }
    Ok(())
}
