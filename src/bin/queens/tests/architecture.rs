//! The rules of `docs/architecture.md` that the compiler does not know.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const BINARY: &str = "src/bin/queens";
/// A module may import from those after it.
const LAYERS: &[&str] = &[
    "commands",
    "terminal",
    "web",
    "workshop",
    "syntax",
    "cli",
    "view",
    "app",
    "lesson",
    "progress",
    "debug",
    "check",
    "homework",
    "formats",
    "narration",
    "solutions",
    "tree",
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

/// Each file of a module of the binary with its code, without tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    sources_in(&root().join(BINARY).join(module))
}

fn sources_in(module: &Path) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for file in files(module) {
        if !file
            .strip_prefix(root())
            .unwrap()
            .to_string_lossy()
            .contains("tests")
        {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            sources.push((file, code.to_owned()));
        }
    }
    assert!(!sources.is_empty(), "there is no {module:?}");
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

/// The paths that a `use` tree such as `a::{b, c::D}` stands for. It may be followed by anything.
fn paths(tree: &str) -> Vec<Vec<&str>> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let rest = tree.trim_start_matches(is_in_path);
    let stem: Vec<&str> = tree[..tree.len() - rest.len()]
        .split_terminator("::")
        .collect();
    let Some((branches, _)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
        return vec![stem];
    };
    let leaves = branches.split(',').flat_map(|branch| paths(branch.trim()));
    leaves.map(|leaf| [&stem[..], &leaf].concat()).collect()
}

/// The file that a path leads to from a folder. What a folder re-exports is its `mod.rs`'s.
fn file_of(folder: &Path, path: &[&str]) -> PathBuf {
    let mut folder = folder.to_owned();
    for name in path.iter().take_while(|name| !name.is_empty()) {
        let next = folder.join(name);
        if next.with_extension("rs").is_file() && name.starts_with(char::is_lowercase) {
            return next.with_extension("rs");
        }
        if !next.is_dir() || name.starts_with(char::is_uppercase) {
            break;
        }
        folder = next;
    }
    folder.join("mod.rs")
}

fn imported_files(crate_root: &Path, file: &Path, code: &str) -> BTreeSet<PathBuf> {
    let folder = file.parent().unwrap();
    let mut imported = BTreeSet::new();
    let code = code.replace("pub(in crate::", "pub(");
    let mut starts = vec![("crate::", crate_root), ("super::", folder)];
    if file.ends_with("mod.rs") {
        starts.push(("use ", folder));
    }
    for (prefix, start) in starts {
        for tree in code.split(prefix).skip(1) {
            imported.extend(paths(tree).iter().map(|path| file_of(start, path)));
        }
    }
    imported.remove(file);
    imported
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>> = BTreeMap::new();
    let library = ["search", "count", "board"];
    for (crate_root, modules) in [(BINARY, LAYERS), ("src", &library)] {
        let crate_root = root().join(crate_root);
        for module in modules {
            for (file, code) in sources_in(&crate_root.join(module)) {
                imports.insert(file.clone(), imported_files(&crate_root, &file, &code));
            }
        }
    }
    // A file in a circle both imports and is imported. Take the others away until none is left.
    while !imports.is_empty() {
        let left: BTreeSet<PathBuf> = imports.keys().cloned().collect();
        let wanted: BTreeSet<PathBuf> = imports.values().flatten().cloned().collect();
        imports.retain(|file, imported| wanted.contains(file) && !imported.is_disjoint(&left));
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
