//! `cargo xtask test godot`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::engine::{Engine, Screen, logged};
use super::{ADDON, build, project};
use crate::shell::{root, shell};

const FIXED_FRAMES: [&str; 2] = ["--fixed-fps", "60"];

pub fn test() -> Result<()> {
    let shell = shell()?;
    let engine = Engine::find(&shell)?;
    let template = shell.var("GODOT_TEMPLATE");
    let template = template.context("set GODOT_TEMPLATE to Godot's release template for Linux")?;
    build(&shell, "")?;
    let scratch = shell.create_temp_dir()?;
    let scratch = scratch.path();
    shell.set_var("ENEMY_AI_GOLDEN_HASH", golden_hash(&shell, scratch)?);
    isolate(&shell, scratch);

    let game = scratch.join("game");
    copy(&shell, &project(), &game)?;
    // Only an editor that opens a project for the first time shows scripts that leak.
    let visit = ["--editor", "--quit-after", "250", "demo/game/game.tscn"];
    engine.run(&game, Screen::Virtual, &visit)?;
    engine.import(&game)?;
    for (folder, screen) in [("headless", Screen::Headless), ("drawn", Screen::Virtual)] {
        let arguments = [&FIXED_FRAMES[..], &["--script", "tests/run.gd", "--", folder]].concat();
        let log = engine.run(&game, screen, &arguments)?;
        ensure!(log.contains("FINISHED") && log.contains(" checks"), "{log}\nthe tests broke off");
        log.lines().filter(|line| line.starts_with("test_")).for_each(|line| println!("{line}"));
    }
    try_addon(&project().join(ADDON))?;
    exported_game(&shell, &engine, &game, &template)
}

/// Keeps Godot from the user's own editor settings and saved data.
fn isolate(shell: &Shell, scratch: &Path) {
    for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        shell.set_var(variable, scratch.join("home"));
    }
}

/// What tests/c/golden.c prints, with the library as the addon's build has just made it.
fn golden_hash(shell: &Shell, scratch: &Path) -> Result<String> {
    let libraries = root().join("bindings/godot/target/release/deps");
    let program = scratch.join("golden");
    cmd!(shell, "cc -Iinclude tests/c/golden.c -L{libraries} -lenemy_ai -lm -o {program}").run()?;
    Ok(cmd!(shell, "{program}").env("LD_LIBRARY_PATH", libraries).read()?)
}

/// Plays the manual's first example in a project that has nothing but a copy of this folder.
pub fn try_addon(addon: &Path) -> Result<()> {
    let shell = shell()?;
    let (engine, scratch) = (Engine::find(&shell)?, shell.create_temp_dir()?);
    isolate(&shell, scratch.path());
    let fresh = &scratch.path().join("fresh");
    copy(&shell, &root().join("bindings/godot/tests/fresh"), fresh)?;
    copy(&shell, addon, &fresh.join(ADDON))?;
    engine.import(fresh)?;
    let arguments = [&FIXED_FRAMES[..], &["--quit-after", "600"]].concat();
    let log = engine.run(fresh, Screen::Headless, &arguments)?;
    ensure!(log.contains("Hit by a charger for 50"), "{log}\nno charger hit the player");
    println!("the addon works alone in an empty project");
    Ok(())
}

fn exported_game(shell: &Shell, engine: &Engine, game: &Path, template: &str) -> Result<()> {
    let (presets, key) = (game.join("export_presets.cfg"), "custom_template/release=\"");
    let text = shell.read_file(&presets)?.replace(key, &format!("{key}{template}"));
    shell.write_file(presets, text)?;
    let program = shell.create_dir(game.with_file_name("exported"))?.join("game.x86_64");
    engine.run(
        game,
        Screen::Headless,
        &["--export-release", "Linux", &program.to_string_lossy()],
    )?;
    // It must need nothing of the project.
    shell.remove_path(game)?;
    let play = cmd!(shell, "{program} --headless {FIXED_FRAMES...} -- --report-after=30");
    let log = logged(play.into())?;
    let slain = log.lines().find_map(|line| line.strip_suffix(" slain")?.parse::<u32>().ok());
    ensure!(slain.is_some_and(|slain| slain > 0), "{log}\nthe exported game slew nobody");
    println!("the exported game plays");
    Ok(())
}

/// Copies a folder, but not what Godot has cached in it.
fn copy(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for path in shell.read_dir(from)? {
        let name = path.file_name().context("a nameless file")?;
        if path.is_file() {
            shell.copy_file(&path, to)?;
        } else if name != ".godot" {
            copy(shell, &path, &to.join(name))?;
        }
    }
    Ok(())
}
