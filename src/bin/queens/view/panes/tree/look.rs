//! The sign, colour and name of each kind of node.

use ratatui::style::Style;

use crate::text::{Message, msg};
use crate::view::theme::Theme;

/// What a node is at the moment shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    OnPath,
    Finished,
    DeadEnd,
    Solution,
    Pruned,
    Ahead,
}

impl Look {
    pub fn glyph(self) -> char {
        match self {
            Look::OnPath => '●',
            Look::Finished => '○',
            Look::DeadEnd => '■',
            Look::Solution => '★',
            Look::Pruned => '×',
            Look::Ahead => '·',
        }
    }

    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Look::OnPath => theme.bold(theme.accent),
            Look::Finished => theme.ink(theme.call),
            Look::DeadEnd => theme.ink(theme.backtrack),
            Look::Solution => theme.bold(theme.success),
            Look::Pruned => theme.ink(theme.danger),
            Look::Ahead => theme.dim(),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Look::OnPath => msg!(node.on_path),
            Look::Finished => msg!(node.finished),
            Look::DeadEnd => msg!(node.dead_end),
            Look::Solution => msg!(node.solution),
            Look::Pruned => msg!(node.pruned),
            Look::Ahead => msg!(node.ahead),
        }
    }
}
