//! A copy of a learner's file that can be built and started, whatever the file lacks for that.

use tree_sitter::Node;

use super::grammar::{Function, Parsed, ancestors, descendants, field, is_class, parts};
use super::hooks::hook;
use super::patches::Patches;
use crate::debug::Dialect;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watch {
    Recorded,
    /// For the compiler's own words about a mistake.
    Untouched,
}

pub struct Runnable {
    /// Its lines have the numbers that they have in the learner's file.
    pub text: String,
    /// What must come before it, and after it.
    pub prelude: &'static str,
    pub driver: String,
    /// In Java, the name that the file must have.
    pub class_file: Option<String>,
    /// What the recorder is told to start.
    pub arguments: Vec<String>,
}

impl Parsed<'_> {
    /// A file without a main program is called with `n`. In Java the copy is put in `package`.
    pub fn runnable(&self, watch: Watch, n: usize, package: &str) -> Runnable {
        let entry = self.entry();
        let mut patches = Patches::default();
        let mut runnable = Runnable {
            text: String::new(),
            prelude: "",
            driver: String::new(),
            class_file: None,
            arguments: Vec::new(),
        };
        if watch == Watch::Recorded && self.dialect != Dialect::Python {
            hook(self, &mut patches);
        }
        match (self.dialect, &entry) {
            (Dialect::Python, _) => runnable.arguments.extend(entry.map(|it| call(&it, n))),
            (Dialect::Java, _) => self.fit_java(&mut runnable, &mut patches, n, package),
            (_, Some(entry)) => self.drive(&mut runnable, entry, n),
            (_, None) => self.mend_main(&mut patches),
        }
        runnable.text = patches.apply(self.text);
        runnable
    }

    fn drive(&self, runnable: &mut Runnable, entry: &Function<'_>, n: usize) {
        let call = call(entry, n);
        let statement = match (self.field_text(entry.node, "type"), self.dialect) {
            ("void", _) => call,
            (_, Dialect::Cpp) => format!("qn_cpp::print({call})"),
            _ => format!("qn_put_cell({call}, QN_INTEGER); qn_print()"),
        };
        runnable.prelude = "#include \"usual.h\"";
        runnable.driver = format!("int main() {{ {statement}; return 0; }}");
    }

    /// Old compilers let `main` return nothing. And among other copies it is an ordinary function.
    fn mend_main(&self, patches: &mut Patches) {
        let Some(main) = self.main() else {
            return;
        };
        if let Some(result) = field(main.node, "type").filter(|it| self.text(*it) == "void") {
            patches.replace(result, "int");
            let is_bare = |it: &Node<'_>| it.kind() == "return_statement" && parts(*it).is_empty();
            for exit in descendants(main.body).into_iter().filter(is_bare) {
                patches.insert(exit.end_byte() - 1, " 0");
            }
        }
        patches.insert(main.body.end_byte() - 1, "return 0; ");
    }

    fn fit_java(&self, runnable: &mut Runnable, patches: &mut Patches, n: usize, package: &str) {
        let top = parts(self.root());
        let mut heading = format!("package {package};");
        if self.main().is_none() {
            heading += " import java.util.*;";
        }
        match top.iter().find(|it| it.kind() == "package_declaration") {
            Some(own) => patches.replace(*own, heading),
            None => patches.insert(0, heading),
        }
        let public = top.iter().find(|it| self.has_modifier(**it, "public"));
        runnable.class_file = public.map(|it| self.field_text(*it, "name").to_owned());
        let Some(start) = self.main().or_else(|| self.entry()) else {
            return;
        };
        let classes = ancestors(start.node).filter(|it| is_class(*it));
        let mut names: Vec<&str> = classes.map(|it| self.field_text(it, "name")).collect();
        names.reverse();
        let class = format!("{package}.{}", names.join("$"));
        runnable.arguments.push(class);
        if start.name != "main" {
            runnable.arguments.extend([start.name, n.to_string()]);
        }
    }
}

/// The same in Python and in C++.
fn call(entry: &Function<'_>, n: usize) -> String {
    match &entry.class {
        Some(class) => format!("{class}().{}({n})", entry.name),
        None => format!("{}({n})", entry.name),
    }
}
