//! What every task needs: where things are, and a shell to run tools in.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// The root of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the checkout").into()
}

/// A shell at that root.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    // `cargo run` points this at the debug library, which programs would load instead of the one under test.
    shell.set_var("LD_LIBRARY_PATH", "");
    Ok(shell)
}

/// Builds the release library for this machine, and returns its folder.
pub fn build_library(shell: &Shell) -> Result<PathBuf> {
    let (manifest, target) = (root().join("Cargo.toml"), root().join("target"));
    cmd!(shell, "cargo build --release --manifest-path {manifest} --target-dir {target}").run()?;
    Ok(target.join("release"))
}
