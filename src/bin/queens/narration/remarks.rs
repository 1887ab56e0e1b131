//! Attacks as remarks, each with an arrow that points its way.

use queens::{Line, Square};

use super::story::Remark;
use crate::geometry::{Base, direction};
use crate::run::{Attack, Objections};
use crate::text::board::{arrow, invariant};
use crate::text::{Message, msg};

/// A fact of chess, in no program's terms.
pub fn shared_line(from: Square, line: Line, to: Square, base: Base) -> Remark {
    let square = base.name(to);
    let shared = invariant(line, square);
    let long = msg!(why.shares, from = base.name(from), square, shared);
    attack(from, to, line, long, base)
}

/// Everything that stands against a square, in the program's terms.
pub fn against(square: Square, objections: &Objections, base: Base) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if objections.is_blocked {
        let blocked = msg!(why.blocked, square = base.name(square));
        remarks.push(Remark::marked('■', blocked));
    }
    for reason in &objections.reasons {
        let Attack { from, to, line, .. } = reason.attack;
        remarks.push(attack(from, to, line, reason.text.clone(), base));
    }
    remarks
}

fn attack(from: Square, to: Square, line: Line, long: Message, base: Base) -> Remark {
    let (down, right) = direction(from, to);
    let from = base.name(from);
    Remark {
        glyph: Some(arrow(down, right)),
        brief: Some(msg!(why.brief, from, shared = invariant(line, from))),
        ..long.into()
    }
}
