//! The NuGet package, and what all packages need: the sources and a folder of built libraries.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::{CSHARP, mend_links};
use crate::VERSION;
use crate::shell::root;

pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";
pub const LICENSES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// `dotnet` runs here, where global.json picks SDK 8: SDK 10 would download netstandard2.1.
pub const PROJECTS: &str = "bindings/csharp";

/// The folder of libraries, the file in it and NuGet's runtime.
const RUNTIMES: &[(&str, &str, &str)] = &[
    ("linux-x86_64", "libenemy_ai.so", "linux-x64"),
    ("linux-aarch64", "libenemy_ai.so", "linux-arm64"),
    ("windows-x86_64", "enemy_ai.dll", "win-x64"),
    ("macos", "libenemy_ai.dylib", "osx"),
    ("android-aarch64", "libenemy_ai.so", "android-arm64"),
];

/// Every file under a folder of the checkout: its path within that folder, and in full.
pub fn sources(folder: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(root().join(folder)).with_context(|| folder.to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_file() {
            files.push((name, entry.path()));
        } else if !matches!(&*name, "bin" | "obj") {
            let inner = sources(&format!("{folder}/{name}"))?.into_iter();
            files.extend(inner.map(|(path, full)| (format!("{name}/{path}"), full)));
        }
    }
    files.sort();
    Ok(files)
}

pub fn copy(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to.parent().context("a file needs a folder")?)?;
    Ok(shell.copy_file(from, to)?)
}

/// Gives a package the manual in `folder`, and a README that leads to its own page there.
pub fn copy_manual(shell: &Shell, package: &Path, folder: &str, page: &str) -> Result<()> {
    for (name, path) in sources("docs")?.into_iter().filter(|(name, _)| !name.ends_with(".sh")) {
        copy(shell, &path, &package.join(folder).join(name))?;
    }
    // Before the README is there, since the manual's links mean the repository's.
    mend_links(shell, "docs", &package.join(folder))?;
    let readme = format!(
        "# enemy-ai {VERSION}\n\nHordes of enemies whose attacks the player can see coming.\n\
         Start with [{folder}/{page}]({folder}/{page}), which also says what has been tested.\n"
    );
    Ok(shell.write_file(package.join("README.md"), readme)?)
}

/// The notices of the library's dependencies, where they lie beside the built libraries.
pub fn copy_notices(shell: &Shell, libraries: &Path, out: &Path) -> Result<bool> {
    let present = libraries.join(NOTICES).exists();
    if present {
        copy(shell, &libraries.join(NOTICES), &out.join(NOTICES))?;
    }
    Ok(present)
}

/// Copies the libraries of those platforms that `libraries` has a folder for.
pub fn copy_libraries(
    shell: &Shell,
    table: &[(&str, &str, &str)],
    libraries: &Path,
    folder: impl Fn(&str) -> PathBuf,
) -> Result<()> {
    let present: Vec<_> = table.iter().filter(|row| libraries.join(row.0).is_dir()).collect();
    ensure!(!present.is_empty(), "{} has no platform's folder", libraries.display());
    for (platform, file, name) in present {
        copy(shell, &libraries.join(platform).join(file), &folder(name).join(file))?;
    }
    Ok(())
}

/// `dotnet`, from `DOTNET_ROOT` or the PATH, with no telemetry.
pub fn dotnet(shell: &Shell) -> Result<Cmd<'_>> {
    let folder = shell.var_os("DOTNET_ROOT").map(PathBuf::from).unwrap_or_default();
    let program = folder.join("dotnet");
    let found = cmd!(shell, "{program} --list-sdks").quiet().read();
    found.context("this needs the .NET 8 SDK: put `dotnet` on the PATH, or set DOTNET_ROOT")?;
    let switches = [
        "DOTNET_CLI_TELEMETRY_OPTOUT",
        "DOTNET_NOLOGO",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
    ];
    Ok(cmd!(shell, "{program}").envs(switches.map(|name| (name, "true"))))
}

/// Keeps a build from leaving servers running.
pub const BUILD_OPTIONS: [&str; 3] = ["--configuration", "Release", "--disable-build-servers"];

/// Writes `out/EnemyAi.VERSION.nupkg`.
pub fn stage_nuget(shell: &Shell, libraries: &Path, out: &Path) -> Result<PathBuf> {
    let extras = shell.create_temp_dir()?;
    let extras = extras.path();
    copy_libraries(shell, RUNTIMES, libraries, |name| {
        extras.join(format!("runtimes/{name}/native"))
    })?;
    copy_notices(shell, libraries, extras)?;
    copy_manual(shell, extras, "docs", "csharp.md")?;
    let _inside = shell.push_dir(root().join(PROJECTS));
    let pack = dotnet(shell)?.arg("pack").arg(root().join(CSHARP)).args(BUILD_OPTIONS);
    pack.arg(format!("-p:PackageExtras={}", extras.display())).arg("--output").arg(out).run()?;
    Ok(out.join(format!("EnemyAi.{VERSION}.nupkg")))
}

/// Runs the console example on a package, in an empty folder outside the checkout.
pub fn try_nuget(shell: &Shell, package: &Path) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let (feed, game) = (folder.path().join("feed"), folder.path().join("game"));
    shell.copy_file(package, shell.create_dir(&feed)?)?;
    for (name, path) in sources("examples/csharp")? {
        copy(shell, &path, &game.join(name))?;
    }
    shell.copy_file(root().join(PROJECTS).join("global.json"), &game)?;
    let _inside = shell.push_dir(&game);
    // A cache of its own, or an older package of the same version would be used.
    let cache = folder.path().join("cache");
    let build = dotnet(shell)?.arg("build").args(BUILD_OPTIONS).args(["--output", "out"]);
    let strict = ["-warnaserror", "-p:AnalysisLevel=latest-recommended"];
    build.args(strict).arg("--source").arg(&feed).env("NUGET_PACKAGES", cache).run()?;
    let output = dotnet(shell)?.arg("out/Example.dll").env_remove("LD_LIBRARY_PATH").read()?;
    println!("{output}");
    ensure!(output.contains("warning") && output.contains("XP won"), "the example had no fight");
    Ok(())
}
