//! The keys that work on one screen: those of its contexts, the uppermost first.

use super::action::Action;
use super::bindings::{BINDINGS, Binding, Context, Purpose};
use super::key::Key;
use crate::text::Lang;

/// A binding with more keys than this is named by its first and last.
const MOST_NAMED: usize = 4;

pub struct Keymap {
    /// In the order of the table.
    entries: Vec<Entry>,
}

/// A binding, with those of its keys that no other has taken first.
pub struct Entry {
    pub binding: &'static Binding,
    pub keys: Vec<Key>,
}

impl Entry {
    pub fn labels(&self, lang: Lang) -> String {
        let labels: Vec<String> = self.keys.iter().map(|key| key.label(lang)).collect();
        match &labels[..] {
            [first, .., last] if labels.len() > MOST_NAMED => format!("{first}–{last}"),
            _ => labels.join(" "),
        }
    }
}

impl Keymap {
    /// A key goes to the first context that has it, and within that to the first binding.
    pub fn new(contexts: &[Context]) -> Self {
        let mut taken: Vec<Key> = Vec::new();
        let mut entries = Vec::new();
        let is_debugging = contexts.contains(&Context::Debugging);
        for context in contexts {
            for (index, binding) in BINDINGS.iter().enumerate() {
                let is_void = is_debugging && binding.purpose == Purpose::Program;
                if binding.contexts.contains(context) && !is_void {
                    let mut keys = binding.keys.to_vec();
                    keys.retain(|key| !taken.contains(key));
                    taken.extend(&keys);
                    entries.push((index, Entry { binding, keys }));
                }
            }
        }
        entries.sort_by_key(|&(index, _)| index);
        let entries = entries.into_iter().map(|(_, entry)| entry).collect();
        Self { entries }
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let entry = self
            .entries
            .iter()
            .find(|entry| entry.keys.contains(&key))?;
        match (entry.binding.action, key) {
            (Action::Digit(_), Key::Char(digit)) => digit.to_digit(10).map(Action::Digit),
            (action, _) => Some(action),
        }
    }

    /// The first of the keys that ask for this action.
    pub fn key(&self, action: Action) -> Option<Key> {
        let entry = self.help().find(|entry| entry.binding.action == action)?;
        entry.keys.first().copied()
    }

    /// What has a key.
    pub fn help(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.keys.is_empty())
    }

    /// All but what only steers a cursor, types or opens the menu. A mode is offered even while its
    /// digit answers a question.
    pub fn menu(&self) -> Vec<&Entry> {
        let is_offered = |entry: &&Entry| match entry.binding.action {
            Action::Cursor(_) | Action::Digit(_) | Action::Menu | Action::Escape => false,
            Action::Mode(_) => true,
            _ => !entry.keys.is_empty(),
        };
        self.entries.iter().filter(is_offered).collect()
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::app::bindings::EVERYWHERE;

    /// Only the keys of every mode give way: the modes' digits, and Enter as a way to the menu.
    #[test]
    fn no_key_is_bound_twice() {
        for &context in Context::VARIANTS {
            for Entry { binding, keys } in Keymap::new(&[context]).entries {
                let may_give_way = matches!(binding.action, Action::Mode(_) | Action::Menu);
                assert!(may_give_way || keys == binding.keys, "{:?}", binding.action);
            }
        }
    }

    fn table_of(is_listed: impl Fn(&Binding) -> bool) -> String {
        let mut table = "| Key | Action |\n|---|---|".to_owned();
        for binding in BINDINGS.iter().filter(|binding| is_listed(binding)) {
            let keys = binding.keys.to_vec();
            let keys = Entry { binding, keys }.labels(Lang::En).replace(' ', "` `");
            let description = (binding.describe)().text(Lang::En);
            table += &format!("\n| `{keys}` | {description} |");
        }
        table
    }

    /// The manual's tables, made from the real one. Copy the expected text when a key changes.
    #[test]
    fn the_manual_lists_the_real_keys() {
        let mut tables = vec![table_of(|binding| binding.contexts == EVERYWHERE)];
        for context in Context::VARIANTS {
            tables.push(table_of(|Binding { contexts, .. }| {
                // The zoomed tree keeps the keys of Watch, so its table has only what differs.
                let is_inherited = *context == Context::Tree && contexts.contains(&Context::Watch);
                contexts.contains(context) && *contexts != EVERYWHERE && !is_inherited
            }));
        }
        let manual = include_str!("../../../../docs/keys.md");
        let blocks = manual.split("\n\n").map(str::trim_end);
        let listed = blocks.filter(|block| block.starts_with("| Key |"));
        let expected = tables.join("\n\n");
        assert!(
            listed.eq(&tables),
            "docs/keys.md should hold:\n\n{expected}"
        );
    }
}
