//! Other programs, and where the checkout is.

use std::path::Path;
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Runs a command in the checkout, and returns what it printed. A failure ends this program.
pub fn output(command: &mut Command) -> String {
    let result = command.current_dir(root()).stderr(Stdio::inherit()).output();
    let failure = match &result {
        Ok(output) if output.status.success() => {
            return String::from_utf8_lossy(&output.stdout).into_owned();
        }
        Ok(output) => format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stdout)),
        Err(error) => error.to_string(),
    };
    eprintln!("{command:?} failed: {failure}");
    std::process::exit(1)
}

/// The one in `DOTNET_ROOT`, or else on the PATH.
pub fn dotnet() -> Command {
    let folder = std::env::var_os("DOTNET_ROOT").unwrap_or_default();
    let mut command = Command::new(Path::new(&folder).join("dotnet"));
    for switch in [
        "CLI_TELEMETRY_OPTOUT",
        "NOLOGO",
        "SYSTEM_GLOBALIZATION_INVARIANT",
        "CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
    ] {
        command.env(format!("DOTNET_{switch}"), "true");
    }
    command
}
