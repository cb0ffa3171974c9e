//! The same bits on every platform, the ABI guard and the sanitizer.

pub mod abi;
mod golden;
pub mod machine;
mod releases;
mod sanitizer;

use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};

pub use self::releases::write_baseline;
use crate::dist::toolchain::Toolchain;
use crate::shell::root;

pub fn test() -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "these tests run on x86-64 Linux, which emulates the other platforms"
    );
    let toolchain = Toolchain::find()?;
    abi::check(&toolchain.shell)?;
    golden::check(&toolchain)?;
    sanitizer::check(&toolchain)
}

fn scratch() -> PathBuf {
    root().join("target/platforms")
}

/// Works through `items` on every core, and reports every failure.
fn in_parallel<T: Sync>(items: &[T], work: impl Fn(&T) -> Result<()> + Sync) -> Result<()> {
    let (queue, failures) = (Mutex::new(items.iter()), Mutex::new(vec![]));
    let next = || queue.lock().expect("no worker panics").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                for error in std::iter::from_fn(next).filter_map(|item| work(item).err()) {
                    failures.lock().expect("no worker panics").push(format!("{error:#}"));
                }
            });
        }
    });
    let failures = failures.into_inner()?;
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}
