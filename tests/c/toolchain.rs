//! Compiles C with the machine's compiler, and links it to the libraries that Cargo has just built.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const MSVC: bool = cfg!(target_env = "msvc");

static COMPILER: LazyLock<cc::Tool> = LazyLock::new(|| {
    let version = run(Command::new(env!("CARGO")).arg("-vV")).unwrap();
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let mut build = cc::Build::new();
    build.host(host).target(host).opt_level(0).debug(false).cargo_metadata(false);
    build.includes(["include", "tests/c"]);
    if !MSVC {
        build.flags(["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"]);
    }
    build.get_compiler()
});

/// Every file with this extension in a folder or below it, in order.
pub fn files_under(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// A folder for one test's files.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c").join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// What a command printed, or why it failed.
pub fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    let [printed, errors] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    if !output.status.success() {
        return Err(format!("{command:?}: {}\n{printed}{errors}", output.status));
    }
    Ok(printed.into())
}

/// Cargo leaves the libraries beside the test.
fn library(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name(name)
}

pub fn static_library() -> PathBuf {
    library(if MSVC { "enemy_ai.lib" } else { "libenemy_ai.a" })
}

fn shared_library() -> PathBuf {
    library(&format!("{DLL_PREFIX}enemy_ai{DLL_SUFFIX}{}", if MSVC { ".lib" } else { "" }))
}

/// What Rust's standard library needs of the system.
fn system_libraries() -> impl Iterator<Item = String> {
    let names: &[&str] = if cfg!(windows) {
        &["kernel32", "ntdll", "userenv", "ws2_32", "dbghelp"]
    } else {
        &["m", "pthread", "dl"]
    };
    names.iter().map(|name| if MSVC { format!("{name}.lib") } else { format!("-l{name}") })
}

/// Builds and runs a program twice: with the shared library, and with the static one.
pub fn run_with_both_libraries(source: &Path) -> Result<(), String> {
    let parts: Vec<_> = source.iter().rev().take(3).map(|part| part.to_string_lossy()).collect();
    let folder = scratch(&parts.join("-"));
    let [to_object, to_program] = if MSVC { ["-Fo", "-Fe"] } else { ["-o", "-o"] };
    let object = folder.join("program.o");
    let output = |flag: &str, path: &Path| format!("{flag}{}", path.display());
    run(COMPILER.to_command().arg("-c").arg(source).arg(output(to_object, &object)))?;
    for (name, library) in [("shared", shared_library()), ("static", static_library())] {
        let program = folder.join(name).with_extension(EXE_EXTENSION);
        let mut link = COMPILER.to_command();
        link.args([&object, &library]).args(system_libraries()).arg(output(to_program, &program));
        if cfg!(target_os = "linux") {
            // Copying the library's debug information would take most of the test's time.
            link.arg("-Wl,--strip-debug");
        }
        run(&mut link)?;
        run(&mut Command::new(program))?;
    }
    Ok(())
}
