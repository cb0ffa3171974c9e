//! Builds from source: the packaged crate, the crate from a git URL, and CMake's FetchContent.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::expect_minimal;
use crate::dist::archive::{copy_tracked, unpack};
use crate::dist::toolchain::require;
use crate::dist::{VERSION, dist};

/// Optimising would only make the trial slower. The three builds also share one folder.
const PROFILE: &str = "unoptimized";

pub fn run(shell: &Shell) -> Result<()> {
    require(shell, "cmake", "CMake")?;
    let name = format!("enemy-ai-{VERSION}");
    unpack(shell, &dist().join(format!("{name}.crate")), &shell.current_dir())?;
    install_arena(shell, "from-crate", &["--path", &name])?;
    let url = repository(shell)?;
    install_arena(shell, "from-git", &["--git", &url, "enemy-ai"])?;
    fetch_content(shell, &url)
}

/// A repository of the checkout's files as they are now, committed or not.
fn repository(shell: &Shell) -> Result<String> {
    let folder = shell.create_dir("repository")?;
    copy_tracked(&crate::shell::shell()?, ".", &["."], &folder)?;
    let _inside = shell.push_dir(&folder);
    cmd!(shell, "git init --quiet --initial-branch main").run()?;
    cmd!(shell, "git add --all").run()?;
    let git = cmd!(shell, "git -c user.name=trial -c user.email= -c commit.gpgsign=false");
    git.args(["commit", "--quiet", "--message", "Trial"]).run()?;
    Ok(format!("file://{}", folder.display()))
}

fn install_arena(shell: &Shell, folder: &str, source: &[&str]) -> Result<()> {
    let install = cmd!(shell, "cargo install --quiet --locked --example arena {source...}");
    install.args(["--root", folder, "--profile", PROFILE, "--target-dir", "cargo"]).run()?;
    let _inside = shell.push_dir(folder);
    let arena = shell.current_dir().join("bin/arena");
    cmd!(shell, "{arena} --seconds 0.5 --width 480").run()?;
    ensure!(shell.read_binary_file("arena.gif")?.starts_with(b"GIF89a"), "the arena drew no GIF");
    Ok(())
}

fn fetch_content(shell: &Shell, url: &str) -> Result<()> {
    let project = format!(
        "cmake_minimum_required(VERSION 3.21)
         project(game C)
         include(FetchContent)
         FetchContent_Declare(enemy_ai GIT_REPOSITORY {url} GIT_TAG main)
         FetchContent_MakeAvailable(enemy_ai)
         add_executable(game main.c)
         target_link_libraries(game PRIVATE enemy_ai::enemy_ai)\n"
    );
    shell.write_file("game/CMakeLists.txt", project)?;
    shell.copy_file("repository/examples/c/minimal.c", "game/main.c")?;
    let cargo = shell.current_dir().join("cargo");
    let configure = cmd!(shell, "cmake -S game -B build -DENEMY_AI_CARGO_PROFILE={PROFILE}");
    configure.arg(format!("-DENEMY_AI_CARGO_FOLDER={}", cargo.display())).run()?;
    cmd!(shell, "cmake --build build").run()?;
    expect_minimal(shell.cmd(shell.current_dir().join("build/game")))
}
