//! Reads a built library, to check what docs/platforms.md promises of it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::libraries::CORE;
use super::platform::{GLIBC, Platform};
use super::toolchain::Toolchain;
use crate::platforms::abi;

/// The most that the stripped Linux library may have.
const MOST_LINUX_BYTES: u64 = 1_500_000;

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
        .and_then(|()| check_size(platform, &file))
        .and_then(|()| check_inlining(toolchain, platform, folder))
        .with_context(|| unfit(&file))
}

/// Checks a build of the Godot addon's library.
pub fn check_godot(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<()> {
    let has_entry = exports(toolchain, platform, file)?.contains("gdext_rust_init");
    ensure!(has_entry, "{} lacks the function that Godot calls first", file.display());
    check_linkage(toolchain, platform, file).with_context(|| unfit(file))
}

fn unfit(file: &Path) -> String {
    format!("{} is not fit to ship", file.display())
}

fn check_size(platform: Platform, file: &Path) -> Result<()> {
    let size = file.metadata()?.len();
    println!("{}: {size} bytes", file.display());
    ensure!(
        !platform.is_linux() || size <= MOST_LINUX_BYTES,
        "it is over {MOST_LINUX_BYTES} bytes"
    );
    Ok(())
}

fn read(toolchain: &Toolchain, tool: &str, flags: &[&str], file: &Path) -> Result<String> {
    let tool = toolchain.llvm(tool)?;
    Ok(cmd!(toolchain.shell, "{tool} {flags...} {file}").read()?)
}

/// A SIMD instruction that was left as a function would make its kernel many times slower.
fn check_inlining(toolchain: &Toolchain, platform: Platform, folder: &Path) -> Result<()> {
    if !platform.is_linux() {
        return Ok(());
    }
    let file = folder.join(platform.static_library());
    let symbols = read(toolchain, "llvm-nm", &["--demangle", "--quiet", "--no-llvm-bc"], &file)?;
    ensure!(symbols.contains("enemy_ai::"), "the static library does not name its functions");
    let is_call = |line: &&str| line.contains("core_arch") && !line.contains("xgetbv");
    let calls: Vec<_> = symbols.lines().filter(is_call).collect();
    ensure!(calls.is_empty(), "a kernel needs #[inline(always)] on what calls {calls:#?}");
    Ok(())
}

fn exports(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<BTreeSet<String>> {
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
    Ok(names.map(|name| name.trim_start_matches('_').into()).collect())
}

/// A shared library exports the header's functions and nothing else; a static one has them all.
fn check_exports(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<()> {
    let mut exported = exports(toolchain, platform, file)?;
    for name in abi::function_names()? {
        ensure!(exported.remove(name.as_str()), "it lacks {name}");
    }
    if platform == Platform::Wasm32 {
        // Where a host's own data may go.
        exported.retain(|name| !["data_end", "heap_base"].contains(&name.as_str()));
    }
    ensure!(platform == Platform::Ios || exported.is_empty(), "it also exports {exported:?}");
    Ok(())
}

fn check_linkage(toolchain: &Toolchain, platform: Platform, file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    match platform {
        Platform::LinuxX86 | Platform::LinuxArm | Platform::Android => {
            let flags = ["--dynamic-table", "--version-info", "--program-headers"];
            let report = read(toolchain, "llvm-readobj", &flags, file)?;
            ensure!(report.contains(&format!("Library soname: [{name}]")), "it has no SONAME");
            if platform == Platform::Android {
                return check_pages(&report);
            }
            check_glibc(&report)?;
        }
        Platform::Macos => {
            let flags = ["--macho", "--arch=all", "--dylib-id"];
            let report = read(toolchain, "llvm-objdump", &flags, file)?;
            let named = values(&report, &format!("@rpath/{name}")).count();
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
