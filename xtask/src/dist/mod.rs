//! What users download: the C SDK for each platform, and a package for each engine.

mod archive;
mod engines;
mod inspect;
pub mod libraries;
mod notices;
pub mod platform;
mod sdk;
pub mod toolchain;
mod trial;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use self::platform::Platform;
use self::toolchain::{Toolchain, require};
use crate::VERSION;
use crate::shell::root;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Package {
    /// The C and C++ SDK, one archive per platform.
    Sdk,
    Nuget,
    Unity,
    Unreal,
    Godot,
    /// The Rust crate, from `cargo package`.
    Crate,
}

#[derive(clap::Args)]
pub struct Options {
    /// Only for these platforms. The engines' packages will lack the others.
    #[arg(long, value_delimiter = ',', default_values_t = Platform::USUAL, value_enum)]
    platforms: Vec<Platform>,
    /// Only these packages.
    #[arg(long, value_delimiter = ',', default_values_t = Package::value_variants().to_vec())]
    #[arg(value_enum)]
    packages: Vec<Package>,
    /// Stop when the libraries are in target/libraries.
    #[arg(long, conflicts_with_all = ["prebuilt", "test"])]
    libraries_only: bool,
    /// Take the libraries from target/libraries, where other machines' builds were gathered.
    #[arg(long)]
    prebuilt: bool,
    /// Then try each package as a new user would, outside the checkout.
    #[arg(long)]
    test: bool,
}

impl Options {
    fn godot_platforms(&self) -> impl Iterator<Item = Platform> {
        let wanted = self.packages.contains(&Package::Godot);
        self.platforms.iter().copied().filter(move |platform| wanted && platform.has_godot_addon())
    }
}

pub fn test() -> Result<()> {
    run(&Options {
        platforms: Platform::USUAL.into(),
        packages: Package::value_variants().into(),
        libraries_only: false,
        prebuilt: false,
        test: true,
    })
}

pub fn run(options: &Options) -> Result<()> {
    let toolchain = Toolchain::find()?;
    if !options.libraries_only {
        for tool in ["git", "tar", "zip", "sha256sum"] {
            require(&toolchain.shell, tool, "it")?;
        }
    }
    if !options.prebuilt {
        build_libraries(&toolchain, options)?;
    }
    if options.libraries_only {
        return Ok(());
    }
    pack(&toolchain, options)?;
    if options.test {
        trial::run(&toolchain, options)?;
    }
    Ok(())
}

fn build_libraries(toolchain: &Toolchain, options: &Options) -> Result<()> {
    options.platforms.iter().try_for_each(|&platform| toolchain.check(platform))?;
    toolchain.shell.remove_path(libraries::folder())?;
    for &platform in &options.platforms {
        libraries::build(toolchain, platform)?;
    }
    options
        .godot_platforms()
        .try_for_each(|platform| libraries::build_for_godot(toolchain, platform))
}

/// Where the packages go.
fn dist() -> PathBuf {
    root().join("dist")
}

/// dist/ appears only when all of it is there.
fn pack(toolchain: &Toolchain, options: &Options) -> Result<()> {
    let shell = &toolchain.shell;
    let (stage, out) = (root().join("target/stage"), root().join("target/stage/dist"));
    shell.remove_path(dist())?;
    shell.remove_path(&stage)?;
    shell.create_dir(&out)?;
    for platform in Platform::value_variants() {
        let (name, wanted) = (platform.name(), options.platforms.contains(platform));
        let present = libraries::folder().join(&name).is_dir();
        ensure!(present == wanted, "target/libraries and --platforms disagree about {name}");
    }
    let notices = libraries::folder().join(notices::FILE);
    shell.write_file(notices, notices::text(toolchain, libraries::CORE.manifest)?)?;

    for package in &options.packages {
        let files = match package {
            Package::Sdk => {
                let pack = |&platform: &Platform| sdk::pack(shell, platform, &stage);
                options.platforms.iter().map(pack).collect::<Result<_>>()?
            }
            Package::Nuget => vec![engines::nuget(&stage)?],
            Package::Unity => vec![engines::unity(shell, &stage)?],
            Package::Unreal => vec![engines::unreal(shell, &stage)?],
            Package::Godot => vec![engines::godot(toolchain, options, &stage)?],
            Package::Crate => vec![rust_crate(shell)?],
        };
        files.iter().try_for_each(|file| shell.copy_file(file, &out))?;
    }
    archive::write_checksums(shell, &out)?;
    std::fs::rename(out, dist())?;
    for file in shell.read_dir(dist())? {
        println!("{:>10} {}", file.metadata()?.len(), file.display());
    }
    Ok(())
}

/// The trial builds it, so Cargo need not.
fn rust_crate(shell: &Shell) -> Result<PathBuf> {
    let target = toolchain::cross_folder();
    // Cargo writes over an earlier crate without cutting it short, which leaves garbage at the end.
    shell.remove_path(target.join("package"))?;
    let package = cmd!(shell, "cargo package --quiet --package enemy-ai --target-dir {target}");
    package.args(["--locked", "--no-verify", "--allow-dirty"]).run()?;
    Ok(target.join(format!("package/enemy-ai-{VERSION}.crate")))
}
