//! The platforms that have prebuilt libraries, and what each calls its files.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Platform {
    #[value(name = "linux-x86_64")]
    LinuxX86,
    #[value(name = "linux-aarch64")]
    LinuxArm,
    #[value(name = "windows-x86_64")]
    Windows,
    Macos,
    Ios,
    Wasm32,
    #[value(name = "android-aarch64")]
    Android,
}

/// With Microsoft's tools on Windows, and with MinGW elsewhere.
pub const WINDOWS_TARGET: &str =
    if cfg!(windows) { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };

pub const IMPORT_LIBRARY: &str = "enemy_ai.dll.lib";

/// The oldest glibc that the Linux libraries run on.
pub const GLIBC: &str = "2.17";

impl Platform {
    /// All but Android, whose NDK only the release workflow is sure to have.
    pub const USUAL: [Self; 6] =
        [Self::LinuxX86, Self::LinuxArm, Self::Windows, Self::Macos, Self::Ios, Self::Wasm32];

    pub fn name(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().into()
    }

    /// Rust's names for it. Several make one universal library.
    pub fn targets(self) -> &'static [&'static str] {
        match self {
            Self::LinuxX86 => &["x86_64-unknown-linux-gnu"],
            Self::LinuxArm => &["aarch64-unknown-linux-gnu"],
            Self::Windows => &[WINDOWS_TARGET],
            Self::Macos => &["x86_64-apple-darwin", "aarch64-apple-darwin"],
            Self::Ios => &["aarch64-apple-ios"],
            Self::Wasm32 => &["wasm32-unknown-unknown"],
            Self::Android => &["aarch64-linux-android"],
        }
    }

    /// The file of a crate's shared library. iOS takes only static ones.
    pub fn shared_library(self, name: &str) -> Option<String> {
        match self {
            Self::LinuxX86 | Self::LinuxArm | Self::Android => Some(format!("lib{name}.so")),
            Self::Windows => Some(format!("{name}.dll")),
            Self::Macos => Some(format!("lib{name}.dylib")),
            Self::Wasm32 => Some(format!("{name}.wasm")),
            Self::Ios => None,
        }
    }

    pub fn static_library(self) -> &'static str {
        if self == Self::Windows && cfg!(windows) { "enemy_ai.lib" } else { "libenemy_ai.a" }
    }

    /// What the static library needs of the system.
    pub fn system_libraries(self) -> &'static [&'static str] {
        match self {
            Self::LinuxX86 | Self::LinuxArm => &["m", "pthread", "dl"],
            Self::Android => &["m", "dl"],
            Self::Windows => &["kernel32", "ntdll", "userenv", "ws2_32", "dbghelp"],
            Self::Macos | Self::Ios | Self::Wasm32 => &[],
        }
    }

    pub fn is_linux(self) -> bool {
        matches!(self, Self::LinuxX86 | Self::LinuxArm)
    }

    pub fn has_godot_addon(self) -> bool {
        self.is_linux() || matches!(self, Self::Windows | Self::Macos)
    }
}
