//! From copies of a program to the commands that start them.
//!
//! A compiler for C++ or Java takes a second to start, so many copies are built at once: each in a
//! namespace, or a package, of its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::process::{self, Cancel, ERRORS, Exit, Limits};
use crate::debug::Dialect;
use crate::syntax::Runnable;

macro_rules! recorder {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/recorders/",
            $name
        ))
    };
}

const PYTHON_FILES: &[(&str, &str)] = &[("record.py", recorder!("record.py"))];
const JAVA_FILES: &[(&str, &str)] = &[("Recorder.java", recorder!("Recorder.java"))];
/// Those in `spare/` are used only where the compiler has none of that name.
const C_FILES: &[(&str, &str)] = &[
    ("record.c", recorder!("record.c")),
    ("record.h", recorder!("record.h")),
    ("record.hpp", recorder!("record.hpp")),
    ("usual.h", recorder!("usual.h")),
    ("conio.h", recorder!("conio.h")),
    ("spare/windows.h", recorder!("windows.h")),
    ("spare/Windows.h", recorder!("windows.h")),
    ("spare/bits/stdc++.h", recorder!("usual.h")),
    ("spare/stdafx.h", recorder!("usual.h")),
    ("spare/pch.h", recorder!("usual.h")),
];
const COMPILING: Limits = Limits {
    time: Duration::from_secs(120),
    memory: None,
};
/// The later ones are for an old compiler, or a program with a newer keyword for a name.
const C_STANDARDS: &[&str] = &["-std=gnu17", "-std=gnu99"];
const CPP_STANDARDS: &[&str] = &["-std=gnu++17", "-std=gnu++11", "-std=gnu++20"];
const NATIVE_FLAGS: &str = "-w -I.. -idirafter ../spare";
const CPP_FLAGS: &str = "-fno-access-control -fpermissive";
/// What newer compilers refuse and textbooks still print.
const C_FLAGS: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
                       -Wno-int-conversion -Wno-incompatible-pointer-types";
/// With these a Java machine starts sooner, and leaves no file of its own.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
                         -Dfile.encoding=UTF-8";
/// The usual way to join strings takes a third of a short run to set up.
const JAVAC_FLAGS: &str = "-J-Duser.language=en -encoding UTF-8 -nowarn -Xmaxerrs 1000 -d . \
                           -proc:none -XDstringConcat=inline";
const JAVA_FLAGS: &str = "-Xmx512m -Xss16m -Djava.awt.headless=true";
const PYTHON_SETTINGS: [(&str, &str); 3] = [
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("MPLBACKEND", "Agg"),
];

/// The name of a copy's folder, package and namespace, and of its file in a compiler's message.
pub fn name_of_copy(number: usize) -> String {
    format!("qn_copy{number}_")
}

pub struct Builder {
    pub dialect: Dialect,
    pub tool: PathBuf,
    pub folder: PathBuf,
    /// The learner's own, where the program may have a header or a module.
    pub home: PathBuf,
    pub cancel: Cancel,
    /// Which of the standards the program is written in.
    pub standard: usize,
}

/// What a compiler has said, if it has refused.
pub type Refusal = Option<String>;

fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
}

impl Builder {
    pub fn standards(&self) -> &'static [&'static str] {
        match self.dialect {
            Dialect::C => C_STANDARDS,
            Dialect::Cpp => CPP_STANDARDS,
            Dialect::Python | Dialect::Java => &[""],
        }
    }

    pub fn lay_out_recorder(&self) -> io::Result<Refusal> {
        let files = match self.dialect {
            Dialect::Python => PYTHON_FILES,
            Dialect::Java => JAVA_FILES,
            Dialect::C | Dialect::Cpp => C_FILES,
        };
        for (name, text) in files {
            write(&self.folder.join(name), text)?;
        }
        let language = match self.dialect {
            Dialect::C => ["-x", "c", "-std=gnu99"],
            Dialect::Cpp => ["-x", "c++", "-std=gnu++11"],
            Dialect::Python | Dialect::Java => return Ok(None),
        };
        let mut command = Command::new(&self.tool);
        command.args(language);
        command.args(["-O1", "-w", "-c", "record.c", "-o", "record.o"]);
        self.compile(command, &self.folder)
    }

    fn compile(&self, mut command: Command, folder: &Path) -> io::Result<Refusal> {
        // Plain quotation marks, and words that a search engine knows.
        command.env("LC_ALL", "C");
        let exit = process::run(command, folder, "", COMPILING, &self.cancel)?;
        if matches!(exit, Exit::Ended(status) if status.success()) {
            return Ok(None);
        }
        let words = fs::read(folder.join(ERRORS))?;
        Ok(Some(String::from_utf8_lossy(&words).into_owned()))
    }

    /// In C and Python there is one copy at a time.
    pub fn build(&self, copies: &[(usize, &Runnable)]) -> io::Result<Refusal> {
        let Some(&(first, only)) = copies.first() else {
            return Ok(None);
        };
        let folder = self.folder.join(name_of_copy(first));
        fs::create_dir_all(&folder)?;
        match self.dialect {
            Dialect::Python => write(&folder.join("program.py"), &only.text).map(|()| None),
            Dialect::Java => self.build_java(copies, &folder),
            Dialect::C | Dialect::Cpp => self.build_native(copies, &folder),
        }
    }

    fn build_java(&self, copies: &[(usize, &Runnable)], folder: &Path) -> io::Result<Refusal> {
        let mut command = Command::new(&self.tool);
        command.args(JVM_FLAGS.split(' ').map(|flag| format!("-J{flag}")));
        command.args(JAVAC_FLAGS.split(' ')).arg("../Recorder.java");
        for (number, copy) in copies {
            let class = copy.class_file.as_deref().unwrap_or("Program");
            let file = format!("{}/{class}.java", name_of_copy(*number));
            write(&folder.join(&file), &copy.text)?;
            command.arg(file);
        }
        self.compile(command, folder)
    }

    fn build_native(&self, copies: &[(usize, &Runnable)], folder: &Path) -> io::Result<Refusal> {
        let is_cpp = self.dialect == Dialect::Cpp;
        let file = if is_cpp { "program.cpp" } else { "program.c" };
        write(&folder.join(file), &unit(copies, is_cpp))?;
        let mut command = Command::new(&self.tool);
        let flags = if is_cpp { CPP_FLAGS } else { C_FLAGS };
        command.arg(self.standards()[self.standard]);
        command.args(NATIVE_FLAGS.split(' ')).args(flags.split(' '));
        command.arg("-iquote").arg(&self.home);
        command.args([file, "../record.o", "-o", "program.exe", "-lm"]);
        self.compile(command, folder)
    }

    /// The command for a copy that was built together with the one with the number `first`.
    pub fn starter(&self, first: usize, number: usize, copy: &Runnable) -> Command {
        let built = self.folder.join(name_of_copy(first));
        let mut command = match self.dialect {
            Dialect::Python => {
                let mut python = Command::new(&self.tool);
                python.arg("-B").arg(self.folder.join("record.py"));
                python.arg(built.join("program.py"));
                python.envs(PYTHON_SETTINGS).env("QUEENS_HOME", &self.home);
                python
            }
            Dialect::Java => {
                let mut java = Command::new(self.tool.with_file_name("java"));
                java.args(JVM_FLAGS.split(' ')).args(JAVA_FLAGS.split(' '));
                java.arg("-cp").arg(built).arg("queensrecorder.Recorder");
                java
            }
            Dialect::C | Dialect::Cpp => Command::new(built.join("program.exe")),
        };
        command.args(&copy.arguments);
        command.env("QUEENS_COPY", number.to_string());
        command
    }
}

/// One file for the compiler.
fn unit(copies: &[(usize, &Runnable)], is_cpp: bool) -> String {
    let header = if is_cpp { "record.hpp" } else { "record.h" };
    let (first_number, first) = copies[0];
    let mut text = format!("#include \"{header}\"\n{}\n", first.prelude);
    if copies.len() == 1 {
        return text + &numbered(first_number, first);
    }
    // A header that is read here is passed over inside the namespaces.
    for line in first.text.lines().filter(|line| is_include(line)) {
        text += &format!("{line}\n");
    }
    let mut choice = String::new();
    for &(number, copy) in copies {
        let name = name_of_copy(number);
        text += &format!("namespace {name} {{\n{}}}\n", numbered(number, copy));
        choice += &format!("if (qn_copy() == {number}) return qn_cpp::start({name}::main); ");
    }
    text + &format!("signed main() {{ {choice}}}\n")
}

/// So that the compiler names the copy, and counts its lines from 1.
fn numbered(number: usize, Runnable { text, driver, .. }: &Runnable) -> String {
    format!("#line 1 \"{}\"\n{text}\n{driver}\n", name_of_copy(number))
}

fn is_include(line: &str) -> bool {
    let directive = line.trim_start_matches([' ', '\t', '#']);
    directive.starts_with("include")
}
