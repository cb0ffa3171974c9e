//! The Rust that builds for other platforms, and the linker that each needs.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::platform::{GLIBC, Platform};
use crate::shell::{root, shell};

/// The oldest Android that the library runs on.
const ANDROID_API: u32 = 21;

/// A stripped library has no names to print in a backtrace, so the code that finds them is waste.
const STD_WITHOUT_BACKTRACES: [&str; 2] =
    ["-Zbuild-std=std,panic_unwind", "-Zbuild-std-features=panic-unwind"];

/// Processors without AVX2 then run the SSE2 kernels, which give the same bits.
const NO_SSE4_KERNELS: [&str; 3] = [
    "-Zprofile-rustflags",
    "--config",
    "profile.dist.package.fearless_simd.rustflags = ['--cfg=disable_dispatch_sse4_2']",
];

/// Kernels force their own inlining, so this mostly shrinks code that seldom runs. Loops unroll as
/// at level 3, without which the kernels' transposes would go through memory.
const LESS_INLINING: [&str; 4] = [
    "-Copt-level=2",
    "-Cllvm-args=-inline-threshold=50",
    "-Cllvm-args=-inlinehint-threshold=200",
    "-Cllvm-args=-unroll-threshold-default=300",
];

/// Finds a program on the PATH, or says how to get it.
pub fn require(shell: &Shell, program: &str, source: &str) -> Result<PathBuf> {
    env::split_paths(&shell.var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join(format!("{program}{EXE_SUFFIX}")))
        .find(|path| path.is_file())
        .with_context(|| format!("`{program}` is not on the PATH: install {source}"))
}

pub struct Toolchain {
    /// At the root of the checkout, with this Rust first on its PATH.
    pub shell: Shell,
    sysroot: PathBuf,
    host: String,
}

impl Toolchain {
    /// The Rust in the folder `ENEMY_AI_RUST`, or else the one on the PATH.
    pub fn find() -> Result<Self> {
        let shell = shell()?;
        if let Some(folder) = env::var_os("ENEMY_AI_RUST") {
            let bin = Path::new(&folder).join("bin");
            ensure!(bin.is_dir(), "ENEMY_AI_RUST is set, but there is no {}", bin.display());
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = [bin.clone()].into_iter().chain(env::split_paths(&path));
            shell.set_var("PATH", env::join_paths(folders)?);
            // The cargo that runs this task names itself to its children.
            shell.set_var("CARGO", bin.join("cargo"));
        }
        let sysroot = cmd!(shell, "rustc --print sysroot").read()?.into();
        let host = cmd!(shell, "rustc --print host-tuple").read()?;
        Ok(Self { shell, sysroot, host })
    }

    /// A file that belongs to Rust's support for a target.
    pub fn target_file(&self, target: &str, path: &str) -> PathBuf {
        self.sysroot.join("lib/rustlib").join(target).join(path)
    }

    /// One of the LLVM tools that come with Rust, which read every platform's files.
    pub fn llvm(&self, tool: &str) -> Result<PathBuf> {
        let path = self.target_file(&self.host, &format!("bin/{tool}{EXE_SUFFIX}"));
        ensure!(path.exists(), "Rust lacks {tool}: run `rustup component add llvm-tools`");
        Ok(path)
    }

    pub fn zig(&self) -> Result<PathBuf> {
        require(&self.shell, "zig", "Zig")
            .or_else(|_| require(&self.shell, "python-zig", "Zig (`pip install ziglang`)"))
    }

    /// The licences of the standard library and of what it is made from.
    pub fn standard_library_notices(&self) -> PathBuf {
        self.sysroot.join("share/doc/rust/COPYRIGHT-library.html")
    }

    fn has_target(&self, target: &str) -> bool {
        self.target_file(target, "lib").is_dir()
    }

    /// Fails, naming what to install, unless all that a platform needs is here.
    pub fn check(&self, platform: Platform) -> Result<()> {
        let linkable = |target: &&str| self.cargo_rustc(platform, target).map(drop);
        (platform.targets().iter().try_for_each(linkable))
            .and_then(|()| self.llvm("llvm-readobj").map(drop))
            .with_context(|| format!("cannot build {}; see docs/platforms.md", platform.name()))
    }

    /// `cargo rustc`, with the linker and standard library of one of a platform's targets.
    fn cargo_rustc(&self, platform: Platform, target: &str) -> Result<Cmd<'_>> {
        let shell = &self.shell;
        let mingw = platform == Platform::Windows && !cfg!(windows);
        let has_source = self.sysroot.join("lib/rustlib/src").is_dir();
        ensure!(
            has_source || !platform.is_linux(),
            "Rust lacks its library's source: run `rustup component add rust-src`"
        );
        ensure!(
            self.has_target(target) || (mingw && has_source),
            "Rust lacks a target: run `rustup target add {target}`"
        );
        let cargo = cmd!(shell, "cargo rustc --target {target}");
        let linker = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
        Ok(match platform {
            Platform::LinuxX86 | Platform::LinuxArm => {
                self.zig()?;
                require(shell, "cargo-zigbuild", "it (`pip install cargo-zigbuild`)")?;
                cmd!(shell, "cargo-zigbuild rustc --target {target}.{GLIBC}")
            }
            Platform::Windows if mingw => {
                require(shell, "x86_64-w64-mingw32-gcc", "MinGW (gcc-mingw-w64-x86-64)")?;
                cargo.args((!self.has_target(target)).then_some("-Zbuild-std=std,panic_unwind"))
            }
            // So that players need no Visual C++ redistributable.
            Platform::Windows => cargo.env("RUSTFLAGS", "-Ctarget-feature=+crt-static"),
            Platform::Macos if !cfg!(target_os = "macos") => {
                cargo.env("SDKROOT", self.stand_in_for_macos_sdk()?).env(linker, "rust-lld")
            }
            Platform::Android => cargo.env(linker, android_linker(target)?),
            Platform::Macos | Platform::Ios | Platform::Wasm32 => cargo,
        })
    }

    /// The library needs only libSystem, whose list of symbols comes with Zig.
    fn stand_in_for_macos_sdk(&self) -> Result<PathBuf> {
        let (shell, zig, sdk) = (&self.shell, self.zig()?, cross_folder().join("macos-sdk"));
        let settings = cmd!(shell, "{zig} env").read()?;
        let line = settings.lines().find(|line| line.contains("lib_dir"));
        let folder = line.and_then(|line| line.rsplit('"').nth(1)).context("zig has no lib_dir")?;
        let symbols = shell.read_file(Path::new(folder).join("libc/darwin/libSystem.tbd"))?;
        for name in ["System", "c", "m"] {
            shell.write_file(sdk.join(format!("usr/lib/lib{name}.tbd")), &symbols)?;
        }
        Ok(sdk)
    }

    /// Builds a crate's optimised library for one target, and returns the folder that it is in.
    pub fn build(&self, platform: Platform, target: &str, library: &Library) -> Result<PathBuf> {
        let file = platform.shared_library(library.name).unwrap_or_default();
        let link: Vec<String> = match platform {
            Platform::LinuxX86 | Platform::LinuxArm => vec![format!("-Wl,-soname,{file}")],
            Platform::Android => vec![format!("-Wl,-soname,{file},-z,max-page-size=16384")],
            Platform::Macos if cfg!(target_os = "macos") => {
                vec![format!("-Wl,-install_name,@rpath/{file}")]
            }
            Platform::Macos => vec!["-install_name".into(), format!("@rpath/{file}")],
            Platform::Windows | Platform::Ios | Platform::Wasm32 => vec![],
        };
        let kinds = if platform == Platform::Ios { "staticlib" } else { library.crate_types };
        let trimmed = library.trimmed && platform.is_linux();
        in_cross_folder(self.cargo_rustc(platform, target)?, library.profile)
            .args(STD_WITHOUT_BACKTRACES.into_iter().chain(NO_SSE4_KERNELS).filter(|_| trimmed))
            .args(["--manifest-path", library.manifest, "--crate-type", kinds, "--"])
            .args(LESS_INLINING.into_iter().filter(|_| trimmed))
            .args(link.iter().map(|argument| format!("-Clink-arg={argument}")))
            .run()?;
        Ok(cross_folder().join(target).join(library.profile))
    }

    /// Builds this machine's static library unoptimised, with overflow checks and these flags.
    pub fn build_unoptimized(&self, flags: &[&str], to: &Path) -> Result<()> {
        let cargo = cmd!(self.shell, "cargo rustc --crate-type staticlib");
        in_cross_folder(cargo, "unoptimized").arg("--").args(flags).run()?;
        Ok(self.shell.copy_file(cross_folder().join("unoptimized/libenemy_ai.a"), to)?)
    }
}

/// A crate to build, and how.
pub struct Library {
    pub name: &'static str,
    pub manifest: &'static str,
    pub profile: &'static str,
    pub crate_types: &'static str,
    /// Whether its Linux builds are cut to the size that `inspect` allows.
    pub trimmed: bool,
}

/// Apart from the usual builds, which another Rust would make stale.
pub fn cross_folder() -> PathBuf {
    root().join("target").join("cross")
}

fn in_cross_folder<'a>(cargo: Cmd<'a>, profile: &str) -> Cmd<'a> {
    // For build-std and the sanitizer. Build scripts watch it, so every build here has it.
    let cargo = cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["--lib", "--locked", "--profile", profile, "--target-dir"]).arg(cross_folder())
}

fn android_linker(target: &str) -> Result<PathBuf> {
    let ndk = env::var_os("ANDROID_NDK_HOME").context("set ANDROID_NDK_HOME to Android's NDK")?;
    let host = if cfg!(target_os = "macos") { "darwin" } else { env::consts::OS };
    let clang = format!("toolchains/llvm/prebuilt/{host}-x86_64/bin/{target}{ANDROID_API}-clang");
    let path = Path::new(&ndk).join(clang);
    ensure!(path.exists(), "ANDROID_NDK_HOME is set, but there is no {}", path.display());
    Ok(path)
}
