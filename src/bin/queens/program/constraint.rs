//! `forward` and `arc`, with their orderings: the programs that keep domains.

use queens::constraint::{Inference, Method};

use super::source::{Sources, sources};
use crate::text::{Message, msg};

pub const FORWARD: Method = Method::new(Inference::Forward);
pub const ARC: Method = Method::new(Inference::Arc);

/// One file has them all.
pub const SOURCES: Sources = sources!("forward");

pub fn revises(method: Method) -> bool {
    method.inference == Inference::Arc
}

pub fn name(method: Method) -> &'static str {
    match (revises(method), method.mrv, method.lcv) {
        (false, false, false) => "forward",
        (false, true, false) => "forward+mrv",
        (false, false, true) => "forward+lcv",
        (false, true, true) => "forward+mrv+lcv",
        (true, false, false) => "arc",
        (true, true, false) => "arc+mrv",
        (true, false, true) => "arc+lcv",
        (true, true, true) => "arc+mrv+lcv",
    }
}

/// A name in lower case. Its orderings may come either way round.
pub fn parse(name: &str) -> Option<Method> {
    let mut parts = name.split('+').map(str::trim);
    let mut method = match parts.next()? {
        "forward" | "fc" => FORWARD,
        "arc" | "mac" => ARC,
        _ => return None,
    };
    for ordering in parts {
        method = match ordering {
            "mrv" => method.with_mrv(true),
            "lcv" => method.with_lcv(true),
            _ => return None,
        };
    }
    Some(method)
}

pub fn title(method: Method) -> Message {
    match method {
        FORWARD => msg!(title.forward),
        ARC => msg!(title.arc),
        _ => msg!(title.ordered, name = name(method)),
    }
}

pub fn summary(method: Method) -> Message {
    let (name, base) = (name(method), name(Method::new(method.inference)));
    match (method.mrv, method.lcv) {
        (false, false) if revises(method) => msg!(algorithm.arc),
        (false, false) => msg!(algorithm.forward),
        (true, false) => msg!(algorithm.mrv, name, base),
        (false, true) => msg!(algorithm.lcv, name, base),
        (true, true) => msg!(algorithm.both_orderings, name, base),
    }
}
