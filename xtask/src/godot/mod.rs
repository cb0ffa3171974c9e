//! The Godot addon: building it, playing its game, and testing it in the real engine.

mod engine;
mod suite;

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use self::engine::{Engine, Screen};
pub use self::suite::{test, try_addon};
use crate::shell::{root, shell};

const ADDON: &str = "addons/enemy_ai";

#[derive(clap::Args)]
pub struct Options {
    /// Only build the addon, which needs no Godot.
    #[arg(long, group = "instead")]
    build: bool,
    /// Open the project in the editor.
    #[arg(long, group = "instead")]
    editor: bool,
    /// Run the benchmark.
    #[arg(long, group = "instead")]
    bench: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (shell, project) = (shell()?, project());
    if options.build {
        return build(&shell, "");
    }
    let engine = Engine::find(&shell)?;
    build(&shell, if options.bench { "bench" } else { "" })?;
    engine.import(&project)?;
    if options.bench {
        let log = engine.run(&project, Screen::Real, &["--script", "tests/benchmark/run.gd"])?;
        print!("{log}");
        return Ok(());
    }
    let (godot, editor) = (&engine.program, options.editor.then_some("--editor"));
    Ok(cmd!(shell, "{godot} --path {project} {editor...}").run()?)
}

fn project() -> PathBuf {
    root().join("bindings/godot/project")
}

/// Builds the library for this machine, and puts it where the addon looks for it.
fn build(shell: &Shell, features: &str) -> Result<()> {
    let (manifest, target) = ("bindings/godot/Cargo.toml", root().join("bindings/godot/target"));
    let build = cmd!(shell, "cargo build --release --manifest-path {manifest}");
    build.arg("--target-dir").arg(&target).args(["--features", features]).run()?;
    let name = format!("{DLL_PREFIX}enemy_ai_godot{DLL_SUFFIX}");
    // A universal export would put two libraries of one name in one folder.
    let platform = if OS == "macos" { OS.into() } else { format!("{OS}-{ARCH}") };
    let folder = shell.create_dir(project().join(ADDON).join("bin").join(platform))?;
    // Writing over a library would crash an editor that has it open.
    shell.remove_path(folder.join(&name))?;
    Ok(shell.copy_file(target.join("release").join(name), folder)?)
}
