//! The programs in benches/hosts: building them, and giving them orders.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::shell::{dotnet, output, root};

pub struct Program {
    child: Child,
    answers: BufReader<ChildStdout>,
}

/// Where Cargo put the shared library that it built for this program, and where ours go.
pub fn folder() -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("deps")
}

impl Program {
    /// In C, C++ and C#.
    pub fn build_all() -> [Self; 3] {
        let folder = folder();
        let [harness, c, cpp] = ["harness.o", "host_c", "host_cpp"].map(|name| folder.join(name));
        let compile = |line: &str, out: &Path, inputs: &[&Path]| {
            let (compiler, arguments) = line.split_once(' ').unwrap();
            let mut command = Command::new(compiler);
            command.args(["-O2", "-Iinclude"]).args(arguments.split(' '));
            output(command.args(inputs).arg("-o").arg(out));
        };
        let library = folder.join("libenemy_ai.so");
        compile("cc -c benches/hosts/harness.c", &harness, &[]);
        compile("cc benches/hosts/calls.c", &c, &[&harness, &library]);
        compile("c++ -std=c++17 benches/hosts/calls.cpp", &cpp, &[&harness, &library]);
        output(dotnet().args("build benches/hosts -c Release --disable-build-servers".split(' ')));
        stay_on_one_cpu();
        let mut csharp = dotnet();
        csharp.arg("target/csharp/bin/Host/release/Host.dll");
        [Command::new(c), Command::new(cpp), csharp].map(|mut command| {
            command.current_dir(root()).env("LD_LIBRARY_PATH", &folder).env("SCENE", scene_file());
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            Self { answers: BufReader::new(child.stdout.take().unwrap()), child }
        })
    }

    /// Each order is a line: a name, a number that it may need, and how many times to do it.
    /// Each answer is the nanoseconds that one time took, and a sum of the results.
    pub fn obey(&mut self, orders: &str) -> Vec<(f64, u64)> {
        self.child.stdin.as_mut().unwrap().write_all(orders.as_bytes()).unwrap();
        let answer = |order| {
            let mut line = String::new();
            self.answers.read_line(&mut line).unwrap();
            let (time, sum) = line.split_once(' ').unwrap_or_else(|| panic!("`{order}` failed"));
            (time.parse().unwrap(), sum.trim().parse().unwrap())
        };
        orders.lines().map(answer).collect()
    }
}

/// The programs inherit this, so none of them gets a quieter CPU than the others.
fn stay_on_one_cpu() {
    // SAFETY: all zeros is an empty set, and the size is the set's.
    unsafe {
        let mut cpus: libc::cpu_set_t = std::mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu() as usize, &mut cpus);
        libc::sched_setaffinity(0, size_of_val(&cpus), &cpus);
    }
}

/// The snapshot that the order `open` loads.
pub fn scene_file() -> PathBuf {
    folder().join("scene.snapshot")
}

impl Drop for Program {
    fn drop(&mut self) {
        // This closes its input first, which ends it.
        _ = self.child.wait();
    }
}
