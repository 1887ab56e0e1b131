//! The rules of `docs/architecture.md` that the compiler does not know.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A module may import from those after it.
const LAYERS: &[&str] = &[
    "commands",
    "terminal",
    "cli",
    "view",
    "app",
    "lesson",
    "check",
    "formats",
    "narration",
    "solutions",
    "run",
    "program",
    "settings",
    "palette",
    "job",
    "text",
    "geometry",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The Rust files at or beneath a path.
fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        let file = path.with_extension("rs");
        return Vec::from_iter(file.is_file().then_some(file));
    };
    let mut found: Vec<_> = entries
        .flat_map(|entry| files(&entry.unwrap().path()))
        .collect();
    found.sort();
    found.dedup();
    found
}

/// Each file of a module with its code, without tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for file in files(&root().join("src/bin/queens").join(module)) {
        let name = file.strip_prefix(root()).unwrap().to_owned();
        if !name.to_string_lossy().contains("tests") {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            sources.push((name, code.to_owned()));
        }
    }
    assert!(!sources.is_empty(), "there is no {module}");
    sources
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The word after each occurrence of a prefix such as `crate::`.
fn named_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix)
        .skip(1)
        .flat_map(|rest| words(rest).next())
}

#[test]
fn imports_go_down_the_layers() {
    for (depth, module) in LAYERS.iter().enumerate() {
        for (file, code) in sources(module) {
            for imported in named_after("crate::", &code) {
                assert!(
                    LAYERS[depth..].contains(&imported),
                    "{file:?} imports {imported}"
                );
            }
        }
    }
}

#[test]
fn the_files_of_a_folder_import_in_no_circle() {
    let mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
    for (file, code) in LAYERS.iter().flat_map(|module| sources(module)) {
        let sibling = |name: &str| file.with_file_name(name).with_extension("rs");
        let siblings = named_after("super::", &code).map(sibling).collect();
        imports.insert(file, siblings);
    }
    // What imports nothing that is left is in no circle. Take that away until nothing is left.
    while !imports.is_empty() {
        let left: BTreeSet<PathBuf> = imports.keys().cloned().collect();
        imports.retain(|_, siblings| !siblings.is_disjoint(&left));
        assert!(imports.len() < left.len(), "a circle among {left:#?}");
    }
}

#[test]
fn only_programs_and_their_runs_know_the_stepper() {
    let above_the_seam = LAYERS.iter().take_while(|&&module| module != "run");
    for (file, code) in above_the_seam.flat_map(|module| sources(module)) {
        for name in ["Stepper", "Algorithm"] {
            assert!(
                words(&code).all(|word| word != name),
                "{file:?} names {name}"
            );
        }
    }
}

#[test]
fn the_app_and_its_view_need_no_terminal_thread_or_clock() {
    let portable = LAYERS.iter().skip_while(|&&module| module != "view");
    for (file, code) in portable.flat_map(|module| sources(module)) {
        for name in ["crossterm", "std::thread", "Instant"] {
            assert!(!code.contains(name), "{file:?} names {name}");
        }
    }
}

/// rustfmt leaves comments, strings and macros as long as they are.
#[test]
fn no_line_is_wider_than_100_columns() {
    for folder in ["src", "tests", "benches"] {
        for file in files(&root().join(folder)) {
            for line in fs::read_to_string(&file).unwrap().lines() {
                assert!(line.chars().count() <= 100, "{file:?}: {line}");
            }
        }
    }
}
