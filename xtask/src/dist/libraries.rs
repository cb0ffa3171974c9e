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
    trimmed: true,
};

pub const GODOT: Library = Library {
    name: "enemy_ai_godot",
    manifest: "bindings/godot/Cargo.toml",
    profile: "release",
    crate_types: "cdylib",
    trimmed: false,
};

pub fn folder() -> PathBuf {
    root().join("target").join("libraries")
}

/// Builds a crate for a platform, and writes these of its files to the folder `to`.
fn gather(
    toolchain: &Toolchain,
    platform: Platform,
    library: &Library,
    files: &[&str],
    to: &Path,
) -> Result<()> {
    let shell = &toolchain.shell;
    let build = |target: &&str| toolchain.build(platform, target, library);
    let built = platform.targets().iter().map(build).collect::<Result<Vec<_>>>()?;
    shell.remove_path(to)?;
    for file in files {
        let read = |folder: &PathBuf| shell.read_binary_file(folder.join(file));
        let mut parts = built.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let whole = if parts.len() > 1 { universal(&parts) } else { parts.remove(0) };
        shell.write_file(to.join(file), whole)?;
    }
    Ok(())
}

/// Builds and inspects a platform's C libraries, and returns their folder.
pub fn build(toolchain: &Toolchain, platform: Platform) -> Result<PathBuf> {
    let (to, shared) = (folder().join(platform.name()), platform.shared_library(CORE.name));
    let files: Vec<_> = shared.as_deref().into_iter().chain([platform.static_library()]).collect();
    gather(toolchain, platform, &CORE, &files, &to)?;
    if platform == Platform::Windows {
        write_import_library(toolchain, &to)?;
    }
    inspect::check(toolchain, platform, &to)?;
    Ok(to)
}

pub fn godot_folder() -> PathBuf {
    folder().join("godot")
}

/// The Godot addon's library, as `PLATFORM/FILE`.
pub fn godot_file(platform: Platform) -> String {
    format!("{}/{}", platform.name(), platform.shared_library(GODOT.name).unwrap_or_default())
}

pub fn build_for_godot(toolchain: &Toolchain, platform: Platform) -> Result<()> {
    let file = platform.shared_library(GODOT.name).unwrap_or_default();
    let to = godot_folder().join(platform.name());
    gather(toolchain, platform, &GODOT, &[&file], &to)?;
    inspect::check_godot(toolchain, platform, &to.join(file))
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
