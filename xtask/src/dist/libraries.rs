//! Builds the native libraries, into one flat folder per platform.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::cmd;

use super::inspect;
use super::platform::{IMPORT_LIBRARY, Platform};
use super::toolchain::{Library, Toolchain};
use crate::platforms::abi;
use crate::shell::root;

pub const CORE: Library = Library {
    name: "enemy_ai",
    manifest: "Cargo.toml",
    profile: "dist",
    crate_types: "cdylib,staticlib",
};

pub const GODOT: Library = Library {
    name: "enemy_ai_godot",
    manifest: "bindings/godot/Cargo.toml",
    profile: "release",
    crate_types: "cdylib",
};

pub fn folder() -> PathBuf {
    root().join("target").join("libraries")
}

/// Builds and inspects a platform's C libraries, and returns their folder.
pub fn build(toolchain: &Toolchain, platform: Platform) -> Result<PathBuf> {
    let (shell, to) = (&toolchain.shell, folder().join(platform.name()));
    let build = |target: &&str| toolchain.build(platform, target, &CORE);
    let built = platform.targets().iter().map(build).collect::<Result<Vec<_>>>()?;
    shell.remove_path(&to)?;
    let shared = platform.shared_library(CORE.name);
    for file in shared.as_deref().into_iter().chain([platform.static_library()]) {
        let read = |folder: &PathBuf| shell.read_binary_file(folder.join(file));
        let mut parts = built.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let whole = if parts.len() > 1 { universal(&parts) } else { parts.remove(0) };
        shell.write_file(to.join(file), whole)?;
    }
    if platform == Platform::Windows {
        write_import_library(toolchain, &to)?;
    }
    inspect::check(toolchain, platform, &to)?;
    Ok(to)
}

pub fn godot_folder() -> PathBuf {
    folder().join("godot")
}

/// The Godot addon's library for each of a platform's targets, as `OS-CPU/FILE`.
pub fn godot_files(platform: Platform) -> Vec<String> {
    let first_word = |name: &str| name.split('-').next().unwrap_or_default().to_string();
    let (system, file) = (first_word(&platform.name()), platform.shared_library(GODOT.name));
    let path = |target: &&str| Some(format!("{system}-{}/{}", first_word(target), file.as_ref()?));
    platform.targets().iter().filter_map(path).collect()
}

pub fn build_for_godot(toolchain: &Toolchain, platform: Platform) -> Result<()> {
    let (shell, file) = (&toolchain.shell, platform.shared_library(GODOT.name).unwrap_or_default());
    for (target, path) in platform.targets().iter().zip(godot_files(platform)) {
        let built = toolchain.build(platform, target, &GODOT)?.join(&file);
        shell.write_file(godot_folder().join(path), shell.read_binary_file(built)?)?;
    }
    Ok(())
}

/// In Microsoft's format, which MinGW reads too.
fn write_import_library(toolchain: &Toolchain, folder: &Path) -> Result<()> {
    let (shell, lld) = (&toolchain.shell, toolchain.llvm("rust-lld")?);
    let (exports, library) = (folder.join("enemy_ai.def"), folder.join(IMPORT_LIBRARY));
    let names = abi::function_names()?.join("\n");
    shell.write_file(&exports, format!("LIBRARY enemy_ai.dll\nEXPORTS\n{names}\n"))?;
    cmd!(shell, "{lld} -flavor link /lib /machine:x64 /def:{exports} /out:{library}").run()?;
    Ok(shell.remove_path(exports)?)
}

/// Joins an x86-64 and an arm64 file into one of Apple's universal files.
fn universal(parts: &[Vec<u8>]) -> Vec<u8> {
    const MAGIC: u32 = 0xcafe_babe;
    const TYPES_AND_SUBTYPES: [[u32; 2]; 2] = [[0x0100_0007, 3], [0x0100_000c, 0]];
    const PAGE_BITS: u32 = 14;
    let (mut header, mut file) = (vec![MAGIC, parts.len() as u32], vec![0]);
    for (part, cpu) in parts.iter().zip(TYPES_AND_SUBTYPES) {
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        header.extend(cpu.into_iter().chain([file.len() as u32, part.len() as u32, PAGE_BITS]));
        file.extend(part);
    }
    file.splice(..4 * header.len(), header.iter().flat_map(|word| word.to_be_bytes()));
    file
}
