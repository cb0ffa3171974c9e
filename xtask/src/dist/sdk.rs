//! The C and C++ SDK of one platform.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::Shell;

use super::archive::{self, LICENCES, copy_tracked};
use super::platform::Platform;
use super::{VERSION, libraries, notices};
use crate::hosts::mend_links;

const CONTENTS: [&str; 7] = [
    "include",
    "docs",
    "examples/c",
    "examples/cpp",
    "examples/*.toml",
    "README.md",
    "CHANGELOG.md",
];

/// The folder at the top of its archive.
pub fn folder_name(platform: Platform) -> String {
    format!("enemy_ai-{VERSION}-{}", platform.name())
}

pub fn archive_name(platform: Platform) -> String {
    let extension = if platform == Platform::Windows { "zip" } else { "tar.gz" };
    format!("{}.{extension}", folder_name(platform))
}

pub fn pack(shell: &Shell, platform: Platform, stage: &Path) -> Result<PathBuf> {
    let sdk = stage.join(folder_name(platform));
    copy_tracked(shell, ".", &[&CONTENTS[..], &LICENCES].concat(), &sdk)?;
    mend_links(shell, ".", &sdk)?;
    mend_links(shell, "docs", &sdk.join("docs"))?;
    shell.copy_file(libraries::folder().join(notices::FILE), &sdk)?;
    shell.copy_file("packaging/examples.cmake", sdk.join("examples/CMakeLists.txt"))?;
    for file in shell.read_dir(libraries::folder().join(platform.name()))? {
        let is_dll = file.extension().is_some_and(|extension| extension == "dll");
        shell.copy_file(file, shell.create_dir(sdk.join(if is_dll { "bin" } else { "lib" }))?)?;
    }

    let system: Vec<_> =
        platform.system_libraries().iter().map(|name| format!("-l{name}")).collect();
    let fill_in = |template: &Path, folder: &str| -> Result<()> {
        let text = (shell.read_file(template)?.replace("@VERSION@", VERSION))
            .replace("@SYSTEM_LIBRARIES@", &system.join(" "))
            // The import library, where the plain name would find the static one.
            .replace(
                "@LIBRARY@",
                if platform == Platform::Windows { "enemy_ai.dll" } else { "enemy_ai" },
            );
        let name = template.file_name().context("a template is a file")?;
        Ok(shell.write_file(sdk.join(folder).join(name), text)?)
    };
    fill_in(Path::new("packaging/enemy_ai.pc"), "lib/pkgconfig")?;
    for template in shell.read_dir("packaging/cmake")? {
        fill_in(&template, "lib/cmake/enemy_ai")?;
    }
    archive::pack(shell, &sdk, &archive_name(platform))
}
