//! Attacks as remarks, each with the sign of its line.

use queens::{Line, Square};

use super::story::Remark;
use crate::run::{Attack, Objections};
use crate::text::board::{glyph, invariant};
use crate::text::{Message, msg};

/// A fact of chess, in no program's terms.
pub fn shared_line(from: Square, line: Line, square: Square) -> Remark {
    let long = msg!(why.shares, from, square, shared = invariant(line, square));
    attack(from, line, long)
}

/// Everything that stands against a square, in the program's terms.
pub fn against(square: Square, objections: &Objections) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if objections.is_blocked {
        remarks.push(Remark::marked('■', msg!(why.blocked, square)));
    }
    for reason in &objections.reasons {
        let Attack { from, line, .. } = reason.attack;
        remarks.push(attack(from, line, reason.text.clone()));
    }
    remarks
}

fn attack(from: Square, line: Line, long: Message) -> Remark {
    Remark {
        glyph: Some(glyph(line)),
        long,
        brief: Some(msg!(why.brief, from, shared = invariant(line, from))),
    }
}
