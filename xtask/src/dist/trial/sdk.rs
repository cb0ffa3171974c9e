//! Builds the SDK's example with CMake and with pkg-config, and runs it where that is possible.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{expect_licences, expect_minimal};
use crate::dist::archive::unpack;
use crate::dist::platform::Platform;
use crate::dist::toolchain::{Toolchain, require};
use crate::dist::{dist, sdk};
use crate::hosts::expect_live_links;
use crate::platforms::machine::Machine;
use crate::shell::root;

pub fn run(shell: &Shell, toolchain: &Toolchain, platform: Platform) -> Result<()> {
    unpack(shell, &dist().join(sdk::archive_name(platform)), &shell.current_dir())?;
    let _inside = shell.push_dir(sdk::folder_name(platform));
    expect_licences(&shell.current_dir())?;
    expect_live_links(shell, &shell.current_dir())?;
    match (platform, Machine::find(toolchain, platform)?) {
        (Platform::Wasm32, Some(machine)) => {
            with_pkg_config(shell, &machine)?;
            let script = root().join("tests/platforms/module.mjs");
            Ok(cmd!(shell, "node {script} lib/enemy_ai.wasm").run()?)
        }
        (_, Some(machine)) => {
            with_cmake(shell, &machine)?;
            with_pkg_config(shell, &machine)
        }
        (Platform::Macos, None) => link_for_macos(shell, &toolchain.zig()?),
        // Their libraries were inspected as they were built, and nothing here can link them.
        (_, None) => Ok(()),
    }
}

fn with_cmake(shell: &Shell, machine: &Machine) -> Result<()> {
    require(shell, "cmake", "CMake")?;
    let windows = machine.platform == Platform::Windows;
    let configure = cmd!(shell, "cmake -S examples -B build --log-level=WARNING");
    let configure = configure.args(windows.then_some("-DCMAKE_SYSTEM_NAME=Windows"));
    // There is a C++ compiler only for this machine.
    let native = machine.platform == Platform::LinuxX86;
    let configure = configure.arg(format!("-DWITH_CPP={native}"));
    configure.env("CC", machine.compiler(shell).to_string()).run()?;
    cmd!(shell, "cmake --build build").ignore_stdout().run()?;
    let build = shell.current_dir().join("build");
    if windows {
        machine.stand_in_for_bcrypt(shell, &build)?;
    }
    if native {
        cmd!(shell, "ctest --test-dir build --no-tests=error").ignore_stdout().run()?;
        ensure!(shell.path_exists(build.join("sdl_arena")), "the SDL2 example needs SDL2");
    }
    // Microsoft's static library is of no use to MinGW.
    let has_static = shell.path_exists("lib/libenemy_ai.a");
    for name in ["minimal"].into_iter().chain(has_static.then_some("minimal_static")) {
        let program = build.join(name).with_extension(if windows { "exe" } else { "" });
        expect_minimal(machine.start(shell, program))?;
    }
    Ok(())
}

fn with_pkg_config(shell: &Shell, machine: &Machine) -> Result<()> {
    require(shell, "pkg-config", "it")?;
    let (lib, build) = (shell.current_dir().join("lib"), shell.create_dir("build")?);
    let flags = cmd!(shell, "pkg-config --cflags --libs enemy_ai");
    let flags = flags.env("PKG_CONFIG_PATH", lib.join("pkgconfig")).read()?;
    let program = build.join("by_pkg_config.exe");
    let compiler = machine.compiler(shell).arg("examples/c/minimal.c");
    compiler.args(flags.split_whitespace()).arg("-o").arg(&program).run()?;
    expect_minimal(machine.start(shell, program).env("LD_LIBRARY_PATH", lib))
}

/// Nothing here runs it, but a linker can show that both CPUs' halves are whole.
fn link_for_macos(shell: &Shell, zig: &Path) -> Result<()> {
    for cpu in ["x86_64", "aarch64"] {
        for library in ["lib/libenemy_ai.dylib", "lib/libenemy_ai.a"] {
            let compiler = cmd!(shell, "{zig} cc --target={cpu}-macos -Iinclude -o minimal");
            compiler.args(["examples/c/minimal.c", library]).run()?;
        }
    }
    Ok(())
}
