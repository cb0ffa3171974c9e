//! Tries each package in dist/ as a new user would, in an empty folder outside the checkout.

mod engines;
mod sdk;
mod source;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, cmd};

use super::archive::{CHECKSUMS, LICENCES};
use super::toolchain::Toolchain;
use super::{Options, Package, dist, notices};
use crate::shell::{root, shell};

pub fn run(toolchain: &Toolchain, options: &Options) -> Result<()> {
    let shell = shell()?;
    shell.change_dir(dist());
    cmd!(shell, "sha256sum --check --strict --quiet {CHECKSUMS}").run()?;
    for package in &options.packages {
        let folder = shell.create_temp_dir()?;
        let _inside = shell.push_dir(folder.path());
        match package {
            Package::Sdk => (options.platforms.iter())
                .try_for_each(|&platform| sdk::run(&shell, toolchain, platform))?,
            Package::Nuget => engines::nuget(&shell, options)?,
            Package::Unity => engines::unity(&shell, options)?,
            Package::Unreal => engines::unreal(&shell, options)?,
            Package::Godot => engines::godot(&shell, options)?,
            Package::Crate => source::run(&shell)?,
        }
    }
    println!("every package passed its trial");
    Ok(())
}

/// Runs a build of examples/c/minimal.c, which must print what the README says.
fn expect_minimal(program: Cmd) -> Result<()> {
    let readme = std::fs::read_to_string(root().join("README.md"))?;
    let block = readme.split("```text\n").nth(1).and_then(|rest| rest.split("\n```").next());
    let (expected, printed) = (block.context("the README shows no output")?, program.read()?);
    ensure!(printed.lines().eq(expected.lines()), "`{program}` printed\n{printed}");
    println!("ran {program}");
    Ok(())
}

fn expect_licences(folder: &Path) -> Result<()> {
    for file in LICENCES.into_iter().chain([notices::FILE]) {
        ensure!(folder.join(file).is_file(), "{} lacks {file}", folder.display());
    }
    Ok(())
}
