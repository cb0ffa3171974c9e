//! Copying files into packages, packing them and unpacking them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::toolchain::require;

pub const CHECKSUMS: &str = "SHA256SUMS";
pub const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// Copies the files that git tracks at these paths within `from`, so that no stray file ships.
pub fn copy_tracked(shell: &Shell, from: &str, paths: &[&str], to: &Path) -> Result<()> {
    let files = cmd!(shell, "git -C {from} ls-files -z --error-unmatch {paths...}").read()?;
    for file in files.split_terminator('\0') {
        shell.create_dir(to.join(file).parent().context("a file is in a folder")?)?;
        shell.copy_file(Path::new(from).join(file), to.join(file))?;
    }
    Ok(())
}

fn is_zip(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "zip" || extension == "nupkg")
}

/// Packs a folder, as the top of a .zip or a gzipped tar called `name` beside it.
pub fn pack(shell: &Shell, folder: &Path, name: &str) -> Result<PathBuf> {
    let (parent, top) = folder.parent().zip(folder.file_name()).context("it is not a folder")?;
    let (_inside, file) = (shell.push_dir(parent), parent.join(name));
    if is_zip(&file) {
        cmd!(shell, "zip -q -r -X {name} {top}").run()?;
    } else {
        cmd!(shell, "tar --sort=name --owner=0 --group=0 --numeric-owner -czf {name} {top}")
            .run()?;
    }
    Ok(file)
}

pub fn unpack(shell: &Shell, file: &Path, to: &Path) -> Result<()> {
    ensure!(file.exists(), "there is no {}", file.display());
    shell.create_dir(to)?;
    if is_zip(file) {
        require(shell, "unzip", "it")?;
        Ok(cmd!(shell, "unzip -q {file} -d {to}").run()?)
    } else {
        Ok(cmd!(shell, "tar -xzf {file} -C {to}").run()?)
    }
}

pub fn write_checksums(shell: &Shell, folder: &Path) -> Result<()> {
    let (_inside, files) = (shell.push_dir(folder), shell.read_dir(folder)?);
    let names = files.iter().filter_map(|file| file.file_name());
    Ok(shell.write_file(CHECKSUMS, cmd!(shell, "sha256sum {names...}").read()? + "\n")?)
}
