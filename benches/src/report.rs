//! Rewrites the figures in docs/performance.md.

use std::process::Command;
use std::time::Instant;

use crate::shell::{dotnet, output, root};
use crate::table::heading;

/// A line that starts so names a benchmark, whose output goes between it and `END`.
const START: &str = "<!-- bench: ";
const END: &str = "<!-- end -->";

pub fn rewrite(only: &[String]) {
    let path = root().join("docs/performance.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let mut parts: Vec<String> = page.split(START).map(String::from).collect();
    for index in 1..parts.len() {
        let (arguments, rest) = parts[index].split_once(" -->").expect("a marker is not closed");
        let (_, prose) = rest.split_once(END).expect("a table has no end marker");
        if only.is_empty() || only.iter().any(|start| arguments.starts_with(start)) {
            let (mut this, began) =
                (Command::new(std::env::current_exe().unwrap()), Instant::now());
            let tables = output(this.args(arguments.split(' ')));
            println!("{arguments}, in {} s\n\n{tables}", began.elapsed().as_secs());
            parts[index] = format!("{arguments} -->\n\n{tables}\n{END}{prose}");
            std::fs::write(&path, parts.join(START)).unwrap();
        }
    }
}

pub fn machine() {
    let processor = output(Command::new("lscpu").env("LC_ALL", "C"));
    let fact = |name: &str| {
        let line =
            processor.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(':'));
        line.unwrap_or("none").trim()
    };
    let widest =
        ["avx512f", "avx2", "sse2", "asimd"].into_iter().find(|set| fact("Flags").contains(set));
    let first_line = |command: &mut Command| {
        output(command.arg("--version")).lines().next().unwrap_or_default().to_owned()
    };
    heading("Measured on | ");
    println!(
        "| Processor | {}, family {}, {} CPUs |",
        fact("Model name"),
        fact("CPU family"),
        fact("CPU(s)")
    );
    println!("| Hypervisor | {} |", fact("Hypervisor vendor"));
    println!("| Caches | L2 {}, L3 {} |", fact("L2 cache"), fact("L3 cache"));
    println!("| Widest vectors | {} |", widest.unwrap_or("none"));
    let [rust, cpp, net] = [Command::new("rustc"), Command::new("c++"), dotnet()]
        .map(|mut tool| first_line(&mut tool));
    println!("| Compilers | {rust}; {cpp}; .NET SDK {net} |");
}
