//! Reads a built library, to check what docs/platforms.md promises of it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::libraries::CORE;
use super::platform::{GLIBC, Platform};
use super::toolchain::Toolchain;
use crate::platforms::abi;

/// A guard against growth that nobody meant.
const MOST_LINUX_BYTES: u64 = 2_100_000;

/// The rest of each line that starts with `label`.
fn values<'a>(report: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    report.lines().filter_map(move |line| line.trim().strip_prefix(label)).map(str::trim)
}

/// Checks the libraries in a platform's folder.
pub fn check(toolchain: &Toolchain, platform: Platform, folder: &Path) -> Result<()> {
    let shared = platform.shared_library(CORE.name);
    let file = folder.join(shared.as_deref().unwrap_or(platform.static_library()));
    check_exports(toolchain, platform, &file)
        .and_then(|()| check_linkage(toolchain, platform, &file))
        .with_context(|| format!("{} is not fit to ship", file.display()))
}

fn read(toolchain: &Toolchain, tool: &str, flags: &[&str], file: &Path) -> Result<String> {
    let tool = toolchain.llvm(tool)?;
    Ok(cmd!(toolchain.shell, "{tool} {flags...} {file}").read()?)
}

/// A shared library exports the header's functions and nothing else; a static one has them all.
fn check_exports(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<()> {
    let nm = |flags: &[&str]| {
        let flags = [flags, &["--defined-only", "--just-symbol-name", "--quiet"]].concat();
        read(toolchain, "llvm-nm", &flags, file)
    };
    let listing = match platform {
        Platform::Windows => {
            let report = read(toolchain, "llvm-readobj", &["--coff-exports"], file)?;
            values(&report, "Name:").collect::<Vec<_>>().join("\n")
        }
        Platform::Macos | Platform::Ios => nm(&["--extern-only", "--arch=all", "--no-llvm-bc"])?,
        Platform::Wasm32 => nm(&["--extern-only"])?,
        _ => nm(&["--dynamic"])?,
    };
    let names = listing.lines().filter(|line| !line.is_empty() && !line.ends_with(':'));
    let mut exported: BTreeSet<&str> = names.map(|name| name.trim_start_matches('_')).collect();
    for name in abi::function_names()? {
        ensure!(exported.remove(name.as_str()), "it lacks {name}");
    }
    if platform == Platform::Wasm32 {
        // Where a host's own data may go.
        exported.retain(|name| !["data_end", "heap_base"].contains(name));
    }
    ensure!(platform == Platform::Ios || exported.is_empty(), "it also exports {exported:?}");
    Ok(())
}

fn check_linkage(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<()> {
    match platform {
        Platform::LinuxX86 | Platform::LinuxArm | Platform::Android => {
            let flags = ["--dynamic-table", "--version-info", "--program-headers"];
            let report = read(toolchain, "llvm-readobj", &flags, file)?;
            ensure!(report.contains("Library soname: [libenemy_ai.so]"), "it has no SONAME");
            if platform == Platform::Android {
                return check_pages(&report);
            }
            check_glibc(&report)?;
            let size = file.metadata()?.len();
            println!("{}: {size} bytes", file.display());
            ensure!(size <= MOST_LINUX_BYTES, "it has more than {MOST_LINUX_BYTES} bytes");
        }
        Platform::Macos => {
            let flags = ["--macho", "--arch=all", "--dylib-id"];
            let report = read(toolchain, "llvm-objdump", &flags, file)?;
            let named = values(&report, "@rpath/libenemy_ai.dylib").count();
            ensure!(named == 2, "each CPU's install name should be in @rpath:\n{report}");
        }
        Platform::Windows => {
            let report = read(toolchain, "llvm-readobj", &["--coff-imports"], file)?;
            let is_runtime = |name: &&str| name.starts_with("lib") || name.starts_with("VCRUNTIME");
            let runtimes: Vec<_> = values(&report, "Name:").filter(is_runtime).collect();
            ensure!(runtimes.is_empty(), "it needs {runtimes:?}, which Windows lacks");
        }
        Platform::Ios | Platform::Wasm32 => {}
    }
    Ok(())
}

fn check_glibc(report: &str) -> Result<()> {
    let number = |text: &str| text.split('.').map_while(|n| n.parse().ok()).collect::<Vec<u32>>();
    let newest = values(report, "Name: GLIBC_").max_by_key(|version| number(version));
    let newest = newest.context("it names no version of glibc")?;
    ensure!(number(newest) <= number(GLIBC), "it needs glibc {newest}");
    Ok(())
}

fn check_pages(report: &str) -> Result<()> {
    for segment in report.split("Type: PT_LOAD").skip(1) {
        let alignment = values(segment, "Alignment:").next().unwrap_or_default();
        ensure!(alignment.parse::<u32>()? >= 16384, "a segment is not aligned for 16 KB pages");
    }
    Ok(())
}
