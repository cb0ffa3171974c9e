//! The C API, from C. Every `.c` file under `tests/c` and `examples/c` is a program: it is linked
//! to the shared and to the static library, run from the root of the checkout, and must exit with 0.
//!
//! `ONLY=splitter cargo test --test c programs` runs those whose path has that word.

mod allocation;
#[path = "../allocator/mod.rs"]
mod allocator;
mod manual;
mod splitter;
mod toolchain;

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use toolchain::{files_under, run_with_both_libraries, scratch};

fn run_programs(folder: &str) {
    let (mut sources, only) = (files_under(folder, "c"), std::env::var("ONLY").unwrap_or_default());
    assert!(!sources.is_empty(), "{folder} has no programs");
    sources.retain(|source| source.to_string_lossy().contains(&only));
    let failure = |source: &PathBuf| run_with_both_libraries(source).err();
    let failures: Vec<String> = sources.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn test_programs_pass() {
    run_programs("tests/c");
}

#[test]
fn example_programs_run() {
    run_programs("examples/c");
}

/// Written from the header, so it also shows that both libraries export all that it declares.
#[test]
fn every_function_refuses_null() {
    let header = fs::read_to_string("include/enemy_ai.h").unwrap();
    let mut program = String::from("#include \"harness.h\"\nint main(void) {\n");
    for declaration in header.split("\nAiResult ").skip(1) {
        let (name, rest) = declaration.split_once('(').unwrap();
        let zeros = vec!["0"; rest.split_once(')').unwrap().0.split(',').count()].join(", ");
        writeln!(program, "  FAILS({name}({zeros}), AI_ERROR_NULL, \" is null\");").unwrap();
    }
    assert!(program.contains("ai_update(0, 0, 0)"), "the header was misread");
    let source = scratch("null").join("null.c");
    fs::write(&source, program + "  return 0;\n}\n").unwrap();
    run_with_both_libraries(&source).unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn a_failed_check_fails_its_program() {
    let source = scratch("failing").join("failing.c");
    fs::write(&source, "#include \"harness.h\"\nint main(void) { CHECK(1 > 2); }\n").unwrap();
    let failure = run_with_both_libraries(&source).unwrap_err();
    assert!(failure.contains("failing.c:2: failed: 1 > 2"), "{failure}");
}
