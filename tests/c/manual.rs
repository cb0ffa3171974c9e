//! The code in the manual is code that runs.

use std::fs;

use crate::toolchain::files_under;

fn read(path: impl AsRef<std::path::Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The fenced blocks of a page that are in this language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let (text, fence) = (read(page), format!("```{language}\n"));
    text.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0.into()).collect()
}

#[test]
fn the_readme_shows_the_whole_minimal_example() {
    assert_eq!(blocks("README.md", "c"), [read("examples/c/minimal.c")]);
}

/// The line runs as written, in a copy of the checkout where this build stands in for the release.
#[cfg(unix)]
#[test]
fn the_readme_line_builds_it_and_it_prints_what_the_readme_says() {
    use crate::toolchain::{run, scratch, static_library};

    let folder = scratch("readme");
    let library = ("target/release/libenemy_ai.a", static_library());
    let sources = ["include/enemy_ai.h", "examples/c/minimal.c"].map(|path| (path, path.into()));
    for (to, from) in sources.into_iter().chain([library]) {
        fs::create_dir_all(folder.join(to).parent().unwrap()).unwrap();
        fs::copy(from, folder.join(to)).unwrap();
    }
    let readme = read("README.md");
    let line = readme.lines().find(|line| line.starts_with("cc ")).unwrap();
    let printed = run(std::process::Command::new("sh").args(["-c", line]).current_dir(folder));
    assert_eq!(blocks("README.md", "text"), [printed.unwrap()]);
}

#[test]
fn excerpts_come_from_programs_that_run() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for (language, extension) in [("c", "c"), ("rust", "rs")] {
        let files = ["examples", "tests/c"].into_iter().flat_map(|at| files_under(at, extension));
        let programs: Vec<String> = files.map(|file| unindented(&read(file))).collect();
        for page in [
            "docs/getting-started.md",
            "docs/c-api.md",
            "docs/saving.md",
            "docs/write-a-behavior.md",
            "docs/recipes.md",
            "docs/levels.md",
        ] {
            for block in blocks(page, language) {
                let found = programs.iter().any(|program| program.contains(&unindented(&block)));
                assert!(found, "{page} has code that is in no program:\n{block}");
            }
        }
    }
}
