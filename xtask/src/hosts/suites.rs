//! `cargo xtask test cpp` and `cargo xtask test csharp`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::api::Api;
use super::packages::{BUILD_OPTIONS, PROJECTS, copy, dotnet, sources};
use super::{generate, stage_nuget, stage_unity, stage_unreal, try_nuget};
use crate::shell::{build_library, root, shell};

const SANITIZED: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
const STRICT: &str = "-std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -pedantic -Wshadow \
                      -Wundef -Werror";

/// What both suites start from.
struct Setup {
    shell: Shell,
    out: PathBuf,
    /// A folder of built libraries, with only this machine's.
    libraries: PathBuf,
    link: [String; 3],
}

impl Setup {
    fn new(name: &str) -> Result<Self> {
        ensure!(cfg!(target_os = "linux"), "this suite runs on Linux");
        generate(true)?;
        let (shell, out) = (shell()?, root().join("target/hosts").join(name));
        let built = build_library(&shell)?;
        shell.remove_path(&out)?;
        let libraries = out.join("libraries");
        let folder = libraries.join(format!("linux-{}", std::env::consts::ARCH));
        copy(&shell, &built.join("libenemy_ai.so"), &folder.join("libenemy_ai.so"))?;
        shell.set_var("LD_LIBRARY_PATH", &folder);
        let link = [format!("-L{}", folder.display()), "-lenemy_ai".into(), "-lm".into()];
        Ok(Self { shell, out, libraries, link })
    }

    fn compile(&self, compiler: &str, source: &Path, options: &str) -> Result<PathBuf> {
        let program = self.out.join(source.file_stem().context("a source has a name")?);
        let (options, link) = (options.split_whitespace(), &self.link);
        cmd!(self.shell, "{compiler} -Iinclude {source} -o {program} {options...} {link...}")
            .run()?;
        Ok(program)
    }

    fn output_of_c(&self, source: &Path) -> Result<String> {
        let program = self.compile("cc", source, "")?;
        Ok(cmd!(self.shell, "{program}").read()?)
    }

    fn golden_hash(&self) -> Result<String> {
        self.output_of_c("tests/c/golden.c".as_ref())
    }
}

pub fn test_cpp() -> Result<()> {
    let setup = Setup::new("cpp")?;
    let (shell, hash) = (&setup.shell, setup.golden_hash()?);
    let compiler = shell.var("CXX").unwrap_or("c++".into());
    let compile = |source: &str, more: &str| {
        setup.compile(&compiler, source.as_ref(), &format!("{STRICT} {more}"))
    };

    let tests = compile("tests/cpp/binding.cpp", SANITIZED)?;
    cmd!(shell, "{tests} {hash}").run()?;
    let among_macros = compile("tests/cpp/among_macros.cpp", "")?;
    cmd!(shell, "{among_macros}").run()?;
    let throwing = compile("tests/cpp/throwing.cpp", "-fexceptions")?;
    cmd!(shell, "{throwing}").run()?;
    let minimal = compile("examples/cpp/minimal.cpp", "")?;
    let output = cmd!(shell, "{minimal}").read()?;
    ensure!(output.contains("warning") && !output.contains(" 0 XP"), "no fight in:\n{output}");

    let sdl = cmd!(shell, "pkg-config --cflags --libs sdl2").read().context("this needs SDL2")?;
    let game = compile("examples/cpp/sdl_arena.cpp", &sdl.replace("-I", "-isystem"))?;
    let screen = "--server-args=-screen 0 960x640x24";
    cmd!(shell, "xvfb-run --auto-servernum {screen} bash tests/cpp/play.sh {game}").run()?;

    check_unreal(&setup, &compiler)
}

/// Builds the staged plugin against stand-ins for the engine, and runs its subsystem's own logic.
fn check_unreal(setup: &Setup, compiler: &str) -> Result<()> {
    let shell = &setup.shell;
    let source = stage_unreal(shell, &setup.libraries, &setup.out)?.join("Source");
    let engine = setup.out.join("engine");
    for (_, path) in sources("bindings/unreal/EnemyAi/Source/EnemyAi")? {
        let text = shell.read_file(path)?;
        for name in text.lines().filter_map(|line| line.strip_prefix("#include \"")) {
            shell.write_file(engine.join(name.trim_end_matches('"')), "")?;
        }
    }
    // The plugin's own headers are found before the empty ones.
    let folders =
        [source.join("EnemyAi/Public"), source.join("ThirdParty/EnemyAiLibrary/include"), engine];
    let includes = folders.map(|folder| format!("-I{}", folder.display()));
    let (files, link) = (shell.read_dir(source.join("EnemyAi/Private"))?, &setup.link);
    let options = STRICT.split_whitespace().chain(SANITIZED.split_whitespace());
    let (tests, program) = ("tests/cpp/unreal", setup.out.join("subsystem"));
    cmd!(shell, "{compiler} {options...} -include {tests}/stand_ins.hpp {includes...}")
        .args(files)
        .arg(format!("{tests}/subsystem.cpp"))
        .args(link)
        .arg("-o")
        .arg(&program)
        .run()?;
    Ok(shell.cmd(program).run()?)
}

pub fn test_csharp() -> Result<()> {
    let setup = Setup::new("csharp")?;
    let (shell, out, hash) = (&setup.shell, &setup.out, setup.golden_hash()?);
    let layout = out.join("layout.txt");
    shell.write_file(out.join("layout.c"), layout_program(&Api::read()?))?;
    shell.write_file(&layout, setup.output_of_c(&out.join("layout.c"))?)?;

    let inside = shell.push_dir(PROJECTS);
    for project in ["Tests", "UnityStandIns", "UnrealStandIns"] {
        dotnet(shell)?.args(["build", project]).args(BUILD_OPTIONS).run()?;
    }
    let program = |name: &str| root().join(format!("target/csharp/bin/{name}/release/{name}.dll"));
    let tests = program("Tests");
    for program in [&tests, &program("UnityStandIns")] {
        let runtime = ["exec", "--runtimeconfig", "Tests/net8.runtimeconfig.json"];
        dotnet(shell)?.args(runtime).arg(program).arg(&layout).arg(&hash).run()?;
    }
    drop(inside);
    let mono = shell.var("MONO").unwrap_or("mono".into());
    cmd!(shell, "{mono} {tests} {layout} {hash}").run()?;

    // A library that says it is older, found in place of the real one.
    let old = shell.create_dir(out.join("old"))?;
    shell.write_file(old.join("old.c"), "unsigned ai_abi_version(void) { return 0; }")?;
    cmd!(shell, "cc -shared -fPIC {old}/old.c -o {old}/libenemy_ai.so").run()?;
    cmd!(shell, "{mono} {tests} --old-library").env("LD_LIBRARY_PATH", &old).run()?;

    try_nuget(shell, &stage_nuget(shell, &setup.libraries, out)?)?;
    check_metas(shell, &stage_unity(shell, &setup.libraries, out)?)
}

/// C that prints each struct's size, each field's offset and size, and each named value.
fn layout_program(api: &Api) -> String {
    let mut text = String::from("#include <stdio.h>\n#include \"enemy_ai.h\"\nint main(void) {\n");
    for record in &api.records {
        let name = &record.name;
        text += &format!("printf(\"struct {name} %zu\\n\", sizeof({name}));\n");
        for field in record.fields.iter().map(|field| &field.name) {
            let (offset, size) =
                (format!("offsetof({name}, {field})"), format!("sizeof(({name} *)0)->{field}"));
            text += &format!("printf(\"field {name} {field} %zu %zu\\n\", {offset}, {size});\n");
        }
    }
    for integer in &api.integers {
        for value in &integer.values {
            let (kind, name) = (&integer.name, &value.name);
            text += &format!("printf(\"value {kind} {name} %lld\\n\", (long long){name});\n");
        }
    }
    text + "}\n"
}

/// Everything that Unity should import has a GUID of its own, and materials name real ones.
fn check_metas(shell: &Shell, package: &Path) -> Result<()> {
    let guid_in = |path: &Path| -> Result<String> {
        let text = shell.read_file(path)?;
        Ok(text.split_once("guid: ").context("no GUID")?.1.chars().take(32).collect())
    };
    let (mut guids, mut wanted, mut folders) =
        (BTreeSet::new(), Vec::new(), vec![package.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in shell.read_dir(folder)? {
            let name = path.to_string_lossy().into_owned();
            if let Some(asset) = name.strip_suffix(".meta") {
                ensure!(Path::new(asset).exists(), "{name} is about nothing");
            } else if !name.ends_with('~') {
                ensure!(
                    guids.insert(guid_in(format!("{name}.meta").as_ref())?),
                    "{name} shares a GUID"
                );
            }
            if name.ends_with(".mat") {
                wanted.push(guid_in(&path)?);
            }
            folders.extend((path.is_dir() && !name.ends_with("Documentation~")).then_some(path));
        }
    }
    ensure!(wanted.iter().all(|guid| guids.contains(guid)), "a material has no shader");
    Ok(())
}
