//! Attacks as remarks, each with the sign of its line.

use queens::{Line, Square};

use super::story::Remark;
use crate::geometry::Base;
use crate::run::{Attack, Objections};
use crate::text::board::{glyph, invariant};
use crate::text::{Message, msg};

/// A fact of chess, in no program's terms.
pub fn shared_line(from: Square, line: Line, to: Square, base: Base) -> Remark {
    let square = base.name(to);
    let shared = invariant(line, square);
    let long = msg!(why.shares, from = base.name(from), square, shared);
    attack(from, line, long, base)
}

/// Everything that stands against a square, in the program's terms.
pub fn against(square: Square, objections: &Objections, base: Base) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if objections.is_blocked {
        let blocked = msg!(why.blocked, square = base.name(square));
        remarks.push(Remark::marked('■', blocked));
    }
    for reason in &objections.reasons {
        let Attack { from, line, .. } = reason.attack;
        remarks.push(attack(from, line, reason.text.clone(), base));
    }
    remarks
}

fn attack(from: Square, line: Line, long: Message, base: Base) -> Remark {
    let from = base.name(from);
    Remark {
        glyph: Some(glyph(line)),
        long,
        brief: Some(msg!(why.brief, from, shared = invariant(line, from))),
    }
}
