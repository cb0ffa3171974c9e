//! Opens the engines' packages. .NET and Godot run theirs; Unity and Unreal cannot run here.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::expect_licences;
use crate::dist::archive::unpack;
use crate::dist::libraries::{self, CORE};
use crate::dist::platform::Platform;
use crate::dist::{Options, VERSION, dist, engines};
use crate::hosts::expect_live_links;

/// Unpacks a package here. It must have the licences in `top`, and somewhere each of these
/// platforms' libraries that was asked for, unchanged.
fn open(shell: &Shell, options: &Options, file: &str, top: &str, hosts: &[Platform]) -> Result<()> {
    unpack(shell, &dist().join(file), &shell.current_dir())?;
    expect_licences(&shell.current_dir().join(top))?;
    expect_live_links(shell, &shell.current_dir())?;
    let sums = cmd!(shell, "find . -type f -exec sha256sum '{}' +").read()?;
    for platform in hosts.iter().filter(|platform| options.platforms.contains(platform)) {
        let name = platform.shared_library(CORE.name).unwrap_or(platform.static_library().into());
        let library = libraries::folder().join(platform.name()).join(name);
        let sum = cmd!(shell, "sha256sum {library}").read()?;
        let sum = sum.split(' ').next().context("sha256sum printed nothing")?;
        ensure!(sums.contains(sum), "{file} lacks the library for {}", platform.name());
    }
    Ok(())
}

const DESKTOPS: [Platform; 3] = [Platform::LinuxX86, Platform::Windows, Platform::Macos];

pub fn nuget(shell: &Shell, options: &Options) -> Result<()> {
    let file = format!("EnemyAi.{VERSION}.nupkg");
    let hosts = [&DESKTOPS[..], &[Platform::LinuxArm, Platform::Android]].concat();
    open(shell, options, &file, ".", &hosts)?;
    crate::hosts::try_nuget(&crate::shell::shell()?, &dist().join(file))
}

pub fn unity(shell: &Shell, options: &Options) -> Result<()> {
    let hosts = [&DESKTOPS[..], &[Platform::Ios, Platform::Android]].concat();
    open(shell, options, &engines::unity_name(), "package", &hosts)?;
    let manifest: serde_json::Value = shell.read_file("package/package.json")?.parse()?;
    ensure!(manifest["version"] == VERSION, "package.json has another version");
    // Unity ignores what has no .meta, and needs none within a folder whose name ends with ~.
    let paths = cmd!(shell, "find package -mindepth 1 -name *~ -prune -o -print").read()?;
    for path in paths.lines().filter(|path| !path.ends_with(".meta")) {
        ensure!(shell.path_exists(format!("{path}.meta")), "{path} has no .meta");
    }
    Ok(())
}

pub fn unreal(shell: &Shell, options: &Options) -> Result<()> {
    open(shell, options, &engines::unreal_name(), "EnemyAi", &DESKTOPS)?;
    let manifest: serde_json::Value = shell.read_file("EnemyAi/EnemyAi.uplugin")?.parse()?;
    ensure!(manifest["VersionName"] == VERSION, "the .uplugin has another version");
    Ok(())
}

pub fn godot(shell: &Shell, options: &Options) -> Result<()> {
    let addon = Path::new("addons/enemy_ai");
    open(shell, options, &engines::godot_name(), "addons/enemy_ai", &[])?;
    let extension = shell.read_file(addon.join("enemy_ai.gdextension"))?;
    for library in options.godot_platforms().map(libraries::godot_file) {
        ensure!(extension.contains(&library), "the .gdextension does not name {library}");
        ensure!(shell.path_exists(addon.join("bin").join(&library)), "the addon lacks {library}");
    }
    crate::godot::try_addon(&shell.current_dir().join(addon))
}
