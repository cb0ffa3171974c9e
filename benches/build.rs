//! With the feature `peers`, compiles the peers that are written in C and C++ for this processor.

fn main() {
    println!("cargo::rerun-if-changed=peers");
    #[cfg(feature = "peers")]
    peers::compile();
}

#[cfg(feature = "peers")]
mod peers {
    use std::env::var;
    use std::path::{Path, PathBuf};
    use std::process::Command;

    pub fn compile() {
        let box2d = box2d_source();
        let mut fastest = cc::Build::new();
        fastest.debug(false).flags(["-march=native", "-fno-math-errno"]).define("NDEBUG", None);
        fastest.include(box2d.join("include"));

        let mut adapters = fastest.clone();
        adapters.cpp(true).std("c++17").flags(["-isystem", "/usr/include/recastnavigation"]);
        adapters.files(files(Path::new("peers"), "cpp")).compile("peers");
        println!("cargo::rustc-link-lib=DetourCrowd\ncargo::rustc-link-lib=Detour");

        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            fastest.define("BOX2D_AVX2", None);
        }
        fastest.std("gnu17").warnings(false).files(files(&box2d.join("src"), "c")).compile("box2d");
    }

    /// boxdd-sys only carries the source here: its own build leaves Box2D's assertions on.
    fn box2d_source() -> PathBuf {
        let output = Command::new(var("CARGO").unwrap())
            .args(["metadata", "--format-version=1", "--features=peers", "--filter-platform"])
            .arg(var("TARGET").unwrap())
            .output()
            .unwrap();
        let json = String::from_utf8(output.stdout).unwrap();
        let manifest = json
            .split('"')
            .find(|text| text.contains("boxdd-sys") && text.ends_with("Cargo.toml"))
            .unwrap_or_else(|| panic!("no boxdd-sys: {}", String::from_utf8_lossy(&output.stderr)));
        Path::new(manifest).with_file_name("third-party/box2d")
    }

    fn files(folder: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
    }
}
