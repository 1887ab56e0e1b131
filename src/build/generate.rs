//! The Rust for the messages: a module for each section, and in it a struct for each message, with
//! a field for each argument. `src/bin/queens/text/messages.rs` includes it.

use super::catalogue::{Catalogue, Entry, Piece, arguments};

pub fn modules(catalogue: &Catalogue) -> String {
    let mut code = String::new();
    for (section, entries) in catalogue {
        code += &format!("pub mod {section} {{\nuse super::*;\n");
        for (name, entry) in entries {
            code += &message(name, entry);
        }
        code += "}\n";
    }
    code
}

fn message(name: &str, entry: &Entry) -> String {
    let arguments = Vec::from_iter(arguments(&entry.en));
    let mut fields = String::new();
    let mut values = String::new();
    for argument in &arguments {
        fields += &format!("pub {argument}: Argument, ");
        values += &format!("self.{argument}, ");
    }
    let en = pieces(&entry.en, &arguments);
    let zh = pieces(&entry.zh, &arguments);
    format!(
        "pub struct {name} {{ {fields}}}
         impl {name} {{
             pub fn message(self) -> Message {{
                 Message::new(&Template {{ en: &[{en}], zh: &[{zh}] }}, vec![{values}])
             }}
         }}\n"
    )
}

fn pieces(pieces: &[Piece], arguments: &[&str]) -> String {
    let index = |name: &str| arguments.partition_point(|&known| known < name);
    let mut code = String::new();
    for piece in pieces {
        code += &match piece {
            Piece::Text(text) if text.is_empty() => continue,
            Piece::Text(text) => format!("Piece::Text({text:?}), "),
            Piece::Value(name) => format!("Piece::Value({}), ", index(name)),
            Piece::Agreeing(name, words) => {
                format!("Piece::Agreeing({}, {words:?}), ", index(name))
            }
        };
    }
    code
}
