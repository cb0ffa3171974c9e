//! What each version promises: a folder of its ABI, golden hashes, snapshots and rosters.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::Shell;

use super::{abi, golden};
use crate::VERSION;
use crate::shell::{root, shell};

const ROSTERS: [&str; 2] = ["src/roster/built_in.toml", "examples/starter_roster.toml"];

fn parent() -> PathBuf {
    root().join("tests/releases")
}

/// The folder of the version in Cargo.toml.
pub fn present() -> PathBuf {
    parent().join(VERSION)
}

pub fn all(shell: &Shell) -> Result<Vec<PathBuf>> {
    ensure!(present().is_dir(), "{VERSION} has no baseline; run `cargo xtask baseline`");
    Ok(shell.read_dir(parent())?.into_iter().filter(|path| path.is_dir()).collect())
}

pub fn write_baseline() -> Result<()> {
    let (shell, folder) = (shell()?, present());
    ensure!(
        VERSION.ends_with("-dev") || !folder.exists(),
        "{VERSION} is released, so its baseline is frozen. Give the next version in Cargo.toml, \
         ending in -dev"
    );
    let (facts, scenes) = (abi::present_facts(&shell)?, golden::play_for_baseline(&shell)?);
    for unreleased in shell.read_dir(parent())? {
        if unreleased.to_string_lossy().ends_with("-dev") {
            shell.remove_path(unreleased)?;
        }
    }
    shell.write_file(folder.join(abi::BASELINE), facts)?;
    shell.write_file(folder.join(golden::HASHES), &scenes.hashes)?;
    for file in scenes.snapshots.into_iter().chain(ROSTERS.map(PathBuf::from)) {
        shell.copy_file(file, &folder)?;
    }
    Ok(())
}
