//! The licences of what is compiled into a library.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use super::toolchain::Toolchain;

pub const FILE: &str = "THIRD-PARTY-NOTICES.txt";

const RULE: &str = "\n========================================\n";

/// Each crate that this manifest's library links, the licence files that come with them, and the
/// notices of Rust's standard library.
pub fn text(toolchain: &Toolchain, manifest: &str) -> Result<String> {
    let shell = &toolchain.shell;
    let tree = cmd!(shell, "cargo tree --locked --manifest-path {manifest} --prefix none");
    let tree = tree.args(["--edges", "normal,no-proc-macro"]).read()?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cmd!(shell, "cargo metadata --format-version 1 --manifest-path {manifest}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;

    let mut text =
        String::from("The library contains these crates, whose source is on crates.io.\n\n");
    let mut owners_of: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        // The project's own crates are listed with their paths, so they do not match.
        let name = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(name.as_str()) {
            continue;
        }
        let licence = package["license"].as_str().with_context(|| format!("{name}: no licence"))?;
        writeln!(text, "{name}: {licence}, {}", field("repository"))?;
        let files = shell.read_dir(Path::new(field("manifest_path")).with_file_name(""))?;
        for file in files.into_iter().filter(|file| is_licence(file)) {
            owners_of.entry(shell.read_file(file)?).or_default().push(name.clone());
        }
    }
    for (licence, owners) in owners_of {
        write!(text, "{RULE}{}\n\n{licence}", owners.join(", "))?;
    }
    let page = shell.read_file(toolchain.standard_library_notices())?;
    Ok(text + RULE + &without_markup(&page))
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    file.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
}

fn without_markup(page: &str) -> String {
    let text: String = page.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let entities =
        [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    entities.iter().fold(text, |text, (entity, letter)| text.replace(entity, letter))
}
