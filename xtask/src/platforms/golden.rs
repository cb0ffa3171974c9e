//! Plays the scenes of tests/platforms on every platform, against one set of hashes.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::machine::{Machine, link_statically};
use super::{in_parallel, releases, scratch};
use crate::dist::libraries;
use crate::dist::platform::Platform;
use crate::dist::toolchain::Toolchain;
use crate::shell::shell;

pub const HASHES: &str = "golden.txt";

/// The processors that qemu plays, and the widest SIMD level of each.
const PROCESSORS: [(&str, &str); 3] =
    [("Opteron_G1", "sse2"), ("Nehalem", "sse4.2"), ("Haswell-v4,check=off", "avx2")];

/// One way to play the scenes.
struct Player<'a> {
    name: String,
    machine: &'a Machine,
    program: String,
    flush: bool,
    /// The SIMD level that it must report, where that does not depend on this machine.
    level: Option<&'static str>,
}

impl Player<'_> {
    /// Where its snapshots are, within the scratch folder.
    fn folder(&self) -> String {
        format!("{}-{}", self.name, self.floats())
    }

    fn floats(&self) -> &'static str {
        if self.flush { "flush" } else { "exact" }
    }

    /// Its SIMD level and its hashes.
    fn play(&self, mode: &str, snapshots: &str) -> Result<(String, String)> {
        let shell = shell()?;
        shell.create_dir(scratch().join(snapshots))?;
        shell.change_dir(scratch());
        let program = self.machine.start(&shell, &self.program);
        let printed = program.args([mode, self.floats(), snapshots]).read()?.replace('\r', "");
        let (level, hashes) = printed.split_once('\n').context("it printed no hashes")?;
        ensure!(self.level.is_none_or(|own| own == level), "{} ran at {level}", self.name);
        Ok((level.into(), format!("{hashes}\n")))
    }

    fn expect(&self, mode: &str, snapshots: &str, golden: &str) -> Result<()> {
        let (level, hashes) = self.play(mode, snapshots)?;
        let run = format!("{} ({level}): {mode} {snapshots}", self.folder());
        ensure!(
            hashes == golden,
            "{run} gave\n{hashes}but {HASHES} has\n{golden}\
             If the simulation was meant to change, run `cargo xtask baseline`."
        );
        println!("same bits on {run}");
        Ok(())
    }

    fn snapshot(&self, scene: &str) -> PathBuf {
        scratch().join(self.folder()).join(format!("{scene}.snapshot"))
    }
}

pub struct Played {
    pub hashes: String,
    pub snapshots: Vec<PathBuf>,
}

fn scenes_in(hashes: &str) -> impl Iterator<Item = &str> {
    hashes.lines().filter_map(|line| line.split(' ').next())
}

/// Plays with the usual debug build, which is the quickest to make.
pub fn play_for_baseline(shell: &Shell) -> Result<Played> {
    let (machine, target) = (Machine::native(shell)?, crate::root().join("target"));
    xshell::cmd!(shell, "cargo build --lib --target-dir {target}").run()?;
    let link = link_statically(&target.join("debug/libenemy_ai.a"));
    let program = machine.build_player(shell, "baseline", &link)?;
    let player =
        Player { name: "baseline".into(), machine: &machine, program, flush: false, level: None };
    let (_, hashes) = player.play("whole", &player.folder())?;
    Ok(Played {
        snapshots: scenes_in(&hashes).map(|scene| player.snapshot(scene)).collect(),
        hashes,
    })
}

pub fn check(toolchain: &Toolchain) -> Result<()> {
    let shell = &toolchain.shell;
    let (native, mut machines, mut older) = (Machine::native(shell)?, vec![], vec![]);
    for platform in Platform::USUAL {
        machines.extend(Machine::find(toolchain, platform)?);
    }
    for (model, level) in PROCESSORS {
        older.push((Machine::as_processor(shell, model)?, level));
    }
    machines.iter().try_for_each(|machine| toolchain.check(machine.platform))?;

    let debug = scratch().join("debug.a");
    toolchain.build_unoptimized(&[], &debug)?;
    let program = native.build_player(shell, "debug", &link_statically(&debug))?;
    let mut builds = vec![("debug".to_string(), &native, program, None)];
    for machine in &machines {
        let (name, folder) =
            (machine.platform.name(), libraries::build(toolchain, machine.platform)?);
        let program =
            machine.build_player(shell, &name, &machine.link(shell, &folder, &scratch())?)?;
        if machine.platform == Platform::LinuxX86 {
            for (machine, level) in &older {
                builds.push((format!("{name}-{level}"), machine, program.clone(), Some(*level)));
            }
        }
        builds.push((name, machine, program, None));
    }

    let mut players = vec![];
    for flush in [false, true] {
        // WebAssembly has no flush-to-zero.
        let able = builds.iter().filter(|build| !flush || build.1.platform != Platform::Wasm32);
        for (name, machine, program, level) in able.cloned() {
            players.push(Player { name, machine, program, flush, level });
        }
    }
    compare(shell, &players)
}

/// All write the same snapshots, so to resume a neighbour's is to resume everyone's.
fn compare(shell: &Shell, players: &[Player]) -> Result<()> {
    let golden = shell.read_file(releases::present().join(HASHES))?;
    in_parallel(players, |player| player.expect("whole", &player.folder(), &golden))?;
    let pairs: Vec<_> = players.iter().zip(players.iter().cycle().skip(1)).collect();
    for scene in scenes_in(&golden) {
        for (one, other) in &pairs {
            let read = |player: &Player| shell.read_binary_file(player.snapshot(scene));
            let names = format!("{} and {}", one.folder(), other.folder());
            ensure!(read(one)? == read(other)?, "{names} saved different snapshots of {scene}");
        }
    }
    in_parallel(&pairs, |(one, other)| one.expect("resume", &other.folder(), &golden))
}
