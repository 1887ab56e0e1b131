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
/// The second is for an old compiler, or a program that uses a newer standard's word as a name.
const STANDARDS: [&[&str]; 2] = [
    &["-std=gnu17", "-std=gnu99"],
    &["-std=gnu++17", "-std=gnu++11", "-std=gnu++20"],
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
            Dialect::C => STANDARDS[0],
            Dialect::Cpp => STANDARDS[1],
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
        command
            .args(language)
            .args(["-O1", "-w", "-c", "record.c", "-o", "record.o"]);
        self.compile(command, &self.folder)
    }

    fn compile(&self, mut command: Command, folder: &Path) -> io::Result<Refusal> {
        // Plain quotation marks, and words that a search engine knows.
        command.env("LC_ALL", "C");
        let exit = process::run(command, folder, "", COMPILING, &self.cancel)?;
        if matches!(exit, Exit::Ended(status) if status.success()) {
            return Ok(None);
        }
        Ok(Some(
            String::from_utf8_lossy(&fs::read(folder.join(ERRORS))?).into_owned(),
        ))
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
        command.args([
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
        ]);
        command.args([
            "-J-Dfile.encoding=UTF-8",
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
        ]);
        command.args([
            "-nowarn",
            "-Xmaxerrs",
            "1000",
            "-d",
            ".",
            "../Recorder.java",
        ]);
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
        command.args([
            self.standards()[self.standard],
            "-w",
            "-Dscanf_s=scanf",
            "-Dprintf_s=printf",
        ]);
        if is_cpp {
            command.args(["-fno-access-control", "-fpermissive"]);
        } else {
            // What newer compilers refuse and textbooks still print.
            command.args(["-Wno-implicit-function-declaration", "-Wno-implicit-int"]);
            command.args(["-Wno-int-conversion", "-Wno-incompatible-pointer-types"]);
        }
        command
            .args(["-I..", "-idirafter", "../spare", "-iquote"])
            .arg(&self.home);
        command.args([file, "../record.o", "-o", "program.exe", "-lm"]);
        self.compile(command, folder)
    }

    /// The command for a copy that was built together with the one with the number `first`.
    pub fn starter(&self, first: usize, number: usize, copy: &Runnable) -> Command {
        let built = self.folder.join(name_of_copy(first));
        let mut command = match self.dialect {
            Dialect::Python => {
                let mut python = Command::new(&self.tool);
                python
                    .arg("-B")
                    .arg(self.folder.join("record.py"))
                    .arg(built.join("program.py"));
                python.envs([
                    ("PYTHONIOENCODING", "utf-8"),
                    ("PYTHONHASHSEED", "0"),
                    ("MPLBACKEND", "Agg"),
                ]);
                python.env("QUEENS_HOME", &self.home);
                python
            }
            Dialect::Java => {
                let mut java = Command::new(self.tool.with_file_name("java"));
                java.args([
                    "-Xmx512m",
                    "-Xss16m",
                    "-XX:+UseSerialGC",
                    "-XX:TieredStopAtLevel=1",
                ]);
                java.args([
                    "-XX:-UsePerfData",
                    "-Djava.awt.headless=true",
                    "-Dfile.encoding=UTF-8",
                ]);
                java.arg("-cp").arg(built).arg("queensrecorder.Recorder");
                java
            }
            Dialect::C | Dialect::Cpp => Command::new(built.join("program.exe")),
        };
        command
            .args(&copy.arguments)
            .env("QUEENS_COPY", number.to_string());
        command
    }
}

/// One file for the compiler.
fn unit(copies: &[(usize, &Runnable)], is_cpp: bool) -> String {
    let header = if is_cpp { "record.hpp" } else { "record.h" };
    let numbered = |(number, copy): &(usize, &Runnable)| {
        format!(
            "#line 1 \"{}\"\n{}\n{}\n",
            name_of_copy(*number),
            copy.text,
            copy.driver
        )
    };
    let mut text = format!("#include \"{header}\"\n{}\n", copies[0].1.prelude);
    if let [only] = copies {
        return text + &numbered(only);
    }
    // A header that is read here is passed over inside the namespaces.
    let is_include = |line: &&str| {
        line.trim_start_matches([' ', '\t', '#'])
            .starts_with("include")
    };
    text.extend(
        copies[0]
            .1
            .text
            .lines()
            .filter(is_include)
            .map(|line| format!("{line}\n")),
    );
    let mut choice = String::new();
    for copy in copies {
        let name = name_of_copy(copy.0);
        text += &format!("namespace {name} {{\n{}}}\n", numbered(copy));
        choice += &format!(
            "if (qn_copy() == {}) return qn::start({name}::main); ",
            copy.0
        );
    }
    text + &format!("signed main() {{ {choice}}}\n")
}
