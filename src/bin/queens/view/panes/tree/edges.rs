//! The edges from a parent to its children, on the row between them.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::view::place::put;
use crate::view::theme::Theme;

/// Nodes are given by their columns in the row.
pub struct Edges<'a> {
    pub theme: &'a Theme,
    pub style: Style,
    pub parent: u16,
    /// From left to right.
    pub children: &'a [u16],
    /// The way to this child is drawn heavy.
    pub followed: Option<u16>,
}

impl Widget for Edges<'_> {
    fn render(self, row: Rect, buf: &mut Buffer) {
        let (Some(&first), Some(&last)) = (self.children.first(), self.children.last()) else {
            return;
        };
        let theme = self.theme;
        let left = first.min(self.parent);
        let right = last.max(self.parent);
        let is_on_the_way =
            |x: u16, child: u16| (child.min(self.parent)..=child.max(self.parent)).contains(&x);
        for x in left..=right {
            let light = joint(
                (x == self.parent, self.children.contains(&x)),
                (x > left, x < right),
            );
            if let Some(child) = self.followed.filter(|&child| is_on_the_way(x, child)) {
                // A heavy branch towards a sibling on the way would seem to be followed too.
                let is_turn = x == child || x == self.parent;
                let heavy = if is_turn {
                    heavy_turn(x, self.parent, child)
                } else {
                    '━'
                };
                put(buf, row, (x, 0), heavy, theme.ink(theme.accent));
            } else {
                put(buf, row, (x, 0), light, self.style);
            }
        }
    }
}

/// The character that reaches up and down, and left and right, as asked.
fn joint(up_and_down: (bool, bool), left_and_right: (bool, bool)) -> char {
    match (up_and_down, left_and_right) {
        ((false, false), _) => '─',
        (_, (false, false)) => '│',
        ((true, true), (true, false)) => '┤',
        ((true, true), (false, true)) => '├',
        ((true, true), (true, true)) => '┼',
        ((true, false), (true, false)) => '┘',
        ((true, false), (false, true)) => '└',
        ((true, false), (true, true)) => '┴',
        ((false, true), (true, false)) => '┐',
        ((false, true), (false, true)) => '┌',
        ((false, true), (true, true)) => '┬',
    }
}

/// Where the way leaves the parent's column, or comes to the child's.
fn heavy_turn(x: u16, parent: u16, child: u16) -> char {
    match (child.cmp(&parent), x == parent) {
        (Ordering::Equal, _) => '┃',
        (Ordering::Less, true) => '┛',
        (Ordering::Less, false) => '┏',
        (Ordering::Greater, true) => '┗',
        (Ordering::Greater, false) => '┓',
    }
}
