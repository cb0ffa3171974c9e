//! The project's own tasks. Run `cargo xtask --help`.

mod dist;
mod godot;
mod header;
mod hosts;
mod platforms;
mod shell;

use anyhow::Result;
use clap::{Parser, Subcommand};
use shell::root;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Write include/enemy_ai.h.
    Header {
        /// Fail if it is stale, instead of writing it.
        #[arg(long)]
        check: bool,
    },
    /// Write the generated parts of the C#, Unity and Unreal bindings.
    Bindings {
        /// Fail if one is stale, instead of writing it.
        #[arg(long)]
        check: bool,
    },
    /// Run the tests that need more than Rust and a C compiler.
    #[command(subcommand)]
    Test(Suite),
    /// Build the Godot addon, and start the game.
    Godot(godot::Options),
    /// Build what users download, in dist/.
    Dist(dist::Options),
    /// Write this version's ABI, golden hashes, snapshots and rosters to tests/releases.
    Baseline,
}

#[derive(Subcommand)]
enum Suite {
    /// The same bits on every platform, the ABI guard and the sanitizers.
    Platforms,
    /// The addon, in headless Godot.
    Godot,
    /// The C# binding, on .NET and on Mono.
    Csharp,
    /// The C++ header.
    Cpp,
    /// The packages, as a new user would try them.
    Dist,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Header { check } => header::run(check),
        Task::Bindings { check } => hosts::generate(check),
        Task::Test(Suite::Platforms) => platforms::test(),
        Task::Test(Suite::Godot) => godot::test(),
        Task::Test(Suite::Csharp) => hosts::test_csharp(),
        Task::Test(Suite::Cpp) => hosts::test_cpp(),
        Task::Test(Suite::Dist) => dist::test(),
        Task::Godot(options) => godot::run(&options),
        Task::Dist(options) => dist::run(&options),
        Task::Baseline => platforms::write_baseline(),
    }
}
