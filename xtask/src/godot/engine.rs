//! Runs Godot, and reads its log: it exits with 0 whatever a script has reported.

use std::collections::VecDeque;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::ADDON;

/// A script that has failed can leave Godot running for ever.
const PATIENCE: Duration = Duration::from_secs(400);

pub enum Screen {
    Headless,
    Real,
    /// Xvfb.
    Virtual,
}

pub struct Engine<'a> {
    shell: &'a Shell,
    pub program: PathBuf,
}

impl<'a> Engine<'a> {
    pub fn find(shell: &'a Shell) -> Result<Self> {
        let program = PathBuf::from(shell.var_os("GODOT").unwrap_or_else(|| "godot".into()));
        let version = cmd!(shell, "{program} --headless --version").read();
        version.context("Godot 4 is needed: put `godot` on the PATH, or its path in GODOT")?;
        Ok(Self { shell, program })
    }

    /// Does what the editor does when it first opens a project.
    pub fn import(&self, project: &Path) -> Result<()> {
        // Without this list, a headless editor that has just found the extension aborts as it exits.
        let list = format!("res://{ADDON}/enemy_ai.gdextension\n");
        self.shell.write_file(project.join(".godot/extension_list.cfg"), list)?;
        self.run(project, Screen::Headless, &["--import"]).map(drop)
    }

    /// Returns the log, which has no errors but those that a test has announced.
    pub fn run(&self, project: &Path, screen: Screen, arguments: &[&str]) -> Result<String> {
        let (shell, godot) = (self.shell, &self.program);
        let command = match screen {
            Screen::Headless => cmd!(shell, "{godot} --headless"),
            Screen::Real => cmd!(shell, "{godot} --disable-vsync"),
            Screen::Virtual => cmd!(shell, "xvfb-run -a {godot} --disable-vsync"),
        };
        let command = command.args(["--audio-driver", "Dummy", "--path"]).arg(project);
        logged(command.args(arguments).into())
    }
}

/// Runs a program with both its streams in one log, and checks that.
pub fn logged(mut command: Command) -> Result<String> {
    let title = format!("{:?} {:?}", command.get_program(), command.get_args().collect::<Vec<_>>());
    let (mut reader, writer) = std::io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut child = command.spawn().with_context(|| format!("cannot start {title}"))?;
    // It holds the pipe open.
    drop(command);
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        sender.send(reader.read_to_end(&mut bytes).map(|_| bytes))
    });
    let Ok(bytes) = receiver.recv_timeout(PATIENCE) else {
        child.kill()?;
        bail!("{title} did not end in {PATIENCE:?}");
    };
    let (log, status) = (String::from_utf8_lossy(&bytes?).into_owned(), child.wait()?);
    let faults = faults(&log).join("\n");
    ensure!(status.success() && faults.is_empty(), "{log}\n{title} ended with {status}\n{faults}");
    Ok(log)
}

/// The errors and warnings that no `EXPECT` line announced, and such lines that nothing answered.
fn faults(log: &str) -> Vec<&str> {
    let (mut faults, mut expected) = (Vec::new(), VecDeque::new());
    for line in log.lines() {
        let is_fault = ["ERROR", "WARNING", "panicked"].iter().any(|mark| line.contains(mark));
        if let Some(text) = line.strip_prefix("EXPECT ") {
            expected.push_back((line, text));
        } else if is_fault
            && !line.contains("Could not set V-Sync mode")
            && expected.pop_front_if(|(_, text)| line.contains(*text)).is_none()
        {
            faults.push(line);
        }
    }
    faults.extend(expected.iter().map(|(line, _)| line));
    faults
}

#[test]
fn only_announced_errors_pass() {
    assert_eq!(faults("EXPECT radius\nERROR: radius is -1\nfine"), [""; 0]);
    assert_eq!(faults("EXPECT a\nERROR: a\nSCRIPT ERROR: a"), ["SCRIPT ERROR: a"]);
    assert_eq!(faults("EXPECT radius\nERROR: other"), ["ERROR: other", "EXPECT radius"]);
    assert_eq!(faults("EXPECT a\nEXPECT b\nERROR: a"), ["EXPECT b"]);
}
