//! The engines' packages, with the libraries inside.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::Shell;

use super::archive::{self, LICENCES, copy_tracked};
use super::libraries::{self, GODOT};
use super::toolchain::Toolchain;
use super::{Options, VERSION, notices};
use crate::hosts;

pub fn unity_name() -> String {
    format!("enemy_ai-{VERSION}-unity.tgz")
}

pub fn unreal_name() -> String {
    format!("enemy_ai-{VERSION}-unreal.zip")
}

pub fn godot_name() -> String {
    format!("enemy_ai-{VERSION}-godot.zip")
}

pub fn nuget(stage: &Path) -> Result<PathBuf> {
    hosts::stage_nuget(&crate::shell::shell()?, &libraries::folder(), stage)
}

pub fn unity(shell: &Shell, stage: &Path) -> Result<PathBuf> {
    archive::pack(shell, &hosts::stage_unity(shell, &libraries::folder(), stage)?, &unity_name())
}

pub fn unreal(shell: &Shell, stage: &Path) -> Result<PathBuf> {
    archive::pack(shell, &hosts::stage_unreal(shell, &libraries::folder(), stage)?, &unreal_name())
}

pub fn godot(toolchain: &Toolchain, options: &Options, stage: &Path) -> Result<PathBuf> {
    let (shell, addon) = (&toolchain.shell, stage.join("addons/enemy_ai"));
    ensure!(options.godot_platforms().count() > 0, "none of these platforms has the Godot addon");
    copy_tracked(shell, "bindings/godot/project", &["addons/enemy_ai"], stage)?;
    copy_tracked(shell, ".", &LICENCES, &addon)?;
    hosts::copy_manual(shell, &addon, "docs", "godot.md")?;
    shell.write_file(addon.join("docs/.gdignore"), "")?;
    shell.write_file(addon.join(notices::FILE), notices::text(toolchain, GODOT.manifest)?)?;
    for library in options.godot_platforms().map(libraries::godot_file) {
        let bytes = shell.read_binary_file(libraries::godot_folder().join(&library))?;
        shell.write_file(addon.join("bin").join(library), bytes)?;
    }
    archive::pack(shell, &stage.join("addons"), &godot_name())
}
