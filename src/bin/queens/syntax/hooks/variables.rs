//! The variables that are in scope at a place in the text.

use crate::syntax::declarations::Declared;

#[derive(Clone)]
pub struct Visible {
    pub declared: Declared,
    pub is_shared: bool,
    /// One without a first value is shown once a statement has named it.
    is_shown: bool,
}

/// An inner one comes after one that it hides.
#[derive(Clone, Default)]
pub struct Variables(Vec<Visible>);

impl Variables {
    pub fn add_shared(&mut self, all: Vec<Declared>) {
        self.0.extend(all.into_iter().map(|declared| Visible {
            is_shared: true,
            ..Visible::local(declared)
        }));
    }

    pub fn add_local(&mut self, all: impl IntoIterator<Item = Declared>) {
        self.0.extend(all.into_iter().map(Visible::local));
    }

    pub fn add_without_value(&mut self, declared: Declared) {
        self.0.push(Visible {
            is_shown: false,
            ..Visible::local(declared)
        });
    }

    pub fn show(&mut self, name: &str) {
        if let Some(named) = self.0.iter_mut().rfind(|it| it.declared.name == name) {
            named.is_shown = true;
        }
    }

    /// Keeps what a lambda sees. That is shared between its calls.
    pub fn capture(&mut self, is_seen: impl Fn(&Visible) -> bool) {
        self.0.retain(is_seen);
        for visible in &mut self.0 {
            visible.is_shared = true;
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn keep_first(&mut self, count: usize) {
        self.0.truncate(count);
    }

    pub fn find(&self, name: &str) -> Option<&Visible> {
        self.0.iter().rfind(|it| it.declared.name == name)
    }

    /// Those that are shown, and that no other hides.
    pub fn in_sight(&self) -> impl Iterator<Item = &Visible> {
        let is_innermost = |visible: &Visible| {
            let found = self.find(&visible.declared.name);
            found.is_some_and(|found| std::ptr::eq(found, visible))
        };
        self.0
            .iter()
            .filter(move |it| it.is_shown && is_innermost(it))
    }
}

impl Visible {
    fn local(declared: Declared) -> Self {
        Self {
            declared,
            is_shared: false,
            is_shown: true,
        }
    }
}
