//! Compiling and running C programs for each platform, on x86-64 Linux.

use std::path::Path;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::scratch;
use crate::dist::platform::{IMPORT_LIBRARY, Platform};
use crate::dist::toolchain::{Toolchain, require};

const SOURCES: [&str; 2] = ["tests/platforms/play.c", "tests/platforms/scenes.c"];
const C_FLAGS: [&str; 7] =
    ["-std=c99", "-O1", "-Wall", "-Wextra", "-Werror", "-Iinclude", "-Itests/c"];

/// A C compiler for a platform, and what runs its programs on x86-64 Linux.
pub struct Machine {
    pub platform: Platform,
    compiler: Vec<String>,
    launcher: Vec<String>,
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

impl Machine {
    /// `None` for a platform whose programs cannot run here.
    pub fn find(toolchain: &Toolchain, platform: Platform) -> Result<Option<Self>> {
        let tool = |name, source| {
            require(&toolchain.shell, name, source).map(|path| path.display().to_string())
        };
        let (compiler, launcher) = match platform {
            Platform::LinuxX86 => return Self::native(&toolchain.shell).map(Some),
            Platform::LinuxArm => (
                vec![tool("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu")?],
                words(&[&tool("qemu-aarch64", "qemu-user")?, "-L", "/usr/aarch64-linux-gnu"]),
            ),
            Platform::Windows => (
                vec![tool("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?],
                vec![tool("wine", "wine and wine64")?],
            ),
            Platform::Wasm32 => {
                let script = crate::root().join("tests/platforms/wasi.mjs").display().to_string();
                (
                    words(&[
                        &toolchain.zig()?.to_string_lossy(),
                        "cc",
                        "-s",
                        "--target=wasm32-wasi",
                    ]),
                    words(&[&tool("node", "Node.js")?, "--no-warnings", &script]),
                )
            }
            Platform::Macos | Platform::Ios | Platform::Android => return Ok(None),
        };
        Ok(Some(Self { platform, compiler, launcher }))
    }

    pub fn native(shell: &Shell) -> Result<Self> {
        require(shell, "cc", "gcc")?;
        Ok(Self { platform: Platform::LinuxX86, compiler: words(&["cc"]), launcher: vec![] })
    }

    /// This machine as an older processor, so that the library picks a narrower SIMD level.
    pub fn as_processor(shell: &Shell, model: &str) -> Result<Self> {
        require(shell, "qemu-x86_64", "qemu-user")?;
        Ok(Self { launcher: words(&["qemu-x86_64", "-cpu", model]), ..Self::native(shell)? })
    }

    pub fn compiler<'a>(&self, shell: &'a Shell) -> Cmd<'a> {
        shell.cmd(&self.compiler[0]).args(&self.compiler[1..]).quiet()
    }

    /// The arguments that link a program in `folder` to the shipped library in `libraries`.
    pub fn link(&self, shell: &Shell, libraries: &Path, folder: &Path) -> Result<Vec<String>> {
        let path = |file: &str| libraries.join(file).display().to_string();
        Ok(match self.platform {
            Platform::Windows => {
                shell.copy_file(path("enemy_ai.dll"), folder)?;
                self.stand_in_for_bcrypt(shell, folder)?;
                vec![path(IMPORT_LIBRARY)]
            }
            Platform::Wasm32 => vec![path("libenemy_ai.a")],
            _ => vec![path("libenemy_ai.so"), format!("-Wl,-rpath,{}", libraries.display())],
        })
    }

    pub fn stand_in_for_bcrypt(&self, shell: &Shell, folder: &Path) -> Result<()> {
        let exports = crate::root().join("tests/platforms/bcryptprimitives.def");
        let compiler = self.compiler(shell).arg("-shared").arg(exports);
        Ok(compiler.arg("-o").arg(folder.join("bcryptprimitives.dll")).run()?)
    }

    /// Wine wants the `.exe`, and the others do not mind it.
    pub fn build_player(&self, shell: &Shell, name: &str, link: &[String]) -> Result<String> {
        let program = scratch().join(format!("{name}.exe"));
        let compiler = self.compiler(shell).args(C_FLAGS).args(SOURCES).args(link);
        compiler.arg("-o").arg(&program).run()?;
        Ok(program.display().to_string())
    }

    pub fn start<'a>(&self, shell: &'a Shell, program: impl AsRef<Path>) -> Cmd<'a> {
        let (launcher, program) = (&self.launcher, program.as_ref());
        cmd!(shell, "env {launcher...} {program}")
            // Wine makes this folder, but not its parents.
            .env("WINEPREFIX", crate::root().join("target/wine"))
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
    }
}

/// The arguments that link a program to one of this machine's static libraries.
pub fn link_statically(library: &Path) -> Vec<String> {
    let system = Platform::LinuxX86.system_libraries().iter().map(|name| format!("-l{name}"));
    [library.display().to_string(), "-Wl,--strip-debug".into()].into_iter().chain(system).collect()
}
