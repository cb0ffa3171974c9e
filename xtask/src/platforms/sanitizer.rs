//! The C tests and examples, with them and the library under AddressSanitizer.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::cmd;

use super::{in_parallel, scratch};
use crate::dist::platform::Platform;
use crate::dist::toolchain::Toolchain;
use crate::shell::shell;

/// Faults that must be caught, or passing would mean nothing: a world that is never destroyed,
/// and a write by the library past a host's array.
const FAULTS: [(&str, &str); 2] = [
    ("for (int i = 0; i < 3; i++) new_world();", "detected memory leaks"),
    (
        "AiWorld *world = new_world(); float two[2];
         ai_enemy_personality(world, spawn_at(world, \"orb\", 0, 0), two);",
        "stack-buffer-overflow",
    ),
];

pub fn check(toolchain: &Toolchain) -> Result<()> {
    let library = scratch().join("sanitized.a");
    toolchain.build_unoptimized(&["-Zsanitizer=address"], &library)?;
    let runtimes = toolchain.target_file(Platform::LinuxX86.targets()[0], "lib");
    let is_runtime = |path: &PathBuf| path.to_string_lossy().ends_with("_rt.asan.a");
    let runtime = toolchain.shell.read_dir(runtimes)?.into_iter().find(is_runtime);
    let runtime = runtime.context("this Rust has no AddressSanitizer")?;

    let listed = cmd!(toolchain.shell, "git ls-files tests/c/*.c examples/c/*.c").read()?;
    let sources: Vec<&Path> = listed.lines().map(Path::new).collect();
    ensure!(!sources.is_empty(), "git lists no C programs");
    in_parallel(&sources, |source| {
        let complaint = complaint(source, &library, &runtime)?;
        complaint.map_or(Ok(()), |text| bail!("{} failed:\n{text}", source.display()))
    })?;
    for (code, words) in FAULTS {
        let source = scratch().join("fault.c");
        let program = format!("#include \"harness.h\"\nint main(void) {{ {code} }}\n");
        toolchain.shell.write_file(&source, program)?;
        let complaint = complaint(&source, &library, &runtime)?.unwrap_or_default();
        ensure!(complaint.contains(words), "the sanitizer missed `{code}`:\n{complaint}");
    }
    println!("AddressSanitizer: {} programs are clean", sources.len());
    Ok(())
}

/// Builds and runs a program. If it fails, gives what it said.
fn complaint(source: &Path, library: &Path, runtime: &Path) -> Result<Option<String>> {
    let shell = shell()?;
    let folder = shell.create_temp_dir()?;
    let (object, program) = (folder.path().join("program.o"), folder.path().join("program"));
    let compile = cmd!(shell, "cc -std=c99 -g -fsanitize=address -Iinclude -Itests/c -c {source}");
    compile.arg("-o").arg(&object).quiet().run()?;
    // With Rust's runtime, since the C compiler's may be too old for Rust's instrumentation.
    let link = cmd!(shell, "cc -Wl,--whole-archive {runtime} -Wl,--no-whole-archive {object}");
    link.arg(library).args(["-lm", "-lpthread", "-ldl", "-o"]).arg(&program).quiet().run()?;
    let run = cmd!(shell, "{program}").env("ASAN_OPTIONS", "detect_leaks=1");
    let output = run.ignore_status().output()?;
    Ok((!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into()))
}
