//! Which lines to show of a listing that is too long: those that matter to the step, and then
//! their neighbours.

pub struct Candidate {
    pub rows: usize,
    pub is_blank: bool,
    /// A `{` on a line of its own, which belongs to the line before.
    pub is_brace: bool,
    /// How deep it is nested.
    pub level: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// By its index.
    Line(usize),
    /// A row that stands for lines which are left out.
    Gap,
}

/// `anchors` are the indices of the lines that matter, the most important first.
pub fn choose(lines: &[Candidate], anchors: &[usize], room: usize) -> Vec<Shown> {
    let mut is_chosen = vec![true; lines.len()];
    if rows(lines, &is_chosen) > room {
        is_chosen.fill(false);
        for index in by_importance(lines, anchors) {
            // A line without the `if` that it stands under would read as another statement.
            let has_parent = parent(lines, index).is_none_or(|parent| is_chosen[parent]);
            if !is_chosen[index] && (has_parent || anchors.contains(&index)) {
                is_chosen[index] = true;
                is_chosen[index] = rows(lines, &is_chosen) <= room;
            }
        }
    }
    match anchors.first() {
        // There is no room even for the gaps around it.
        Some(&first) if !is_chosen[first] => vec![Shown::Line(first)],
        _ => with_gaps(lines, &is_chosen),
    }
}

/// The line that this one is nested under.
fn parent(lines: &[Candidate], index: usize) -> Option<usize> {
    if lines[index].is_brace {
        return index.checked_sub(1);
    }
    let is_code = |line: &Candidate| !line.is_blank && !line.is_brace;
    let encloses = |line: &Candidate| is_code(line) && line.level < lines[index].level;
    lines[..index].iter().rposition(encloses)
}

/// The line, and those that it is nested under.
fn lineage(lines: &[Candidate], index: usize) -> Vec<usize> {
    std::iter::successors(Some(index), |&index| parent(lines, index)).collect()
}

/// The more important kinds first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    EnclosesAnchor,
    /// In the same statement of its function as an anchor, such as the search's loop.
    BesideAnchor,
    Other,
    Blank,
}

fn by_importance(lines: &[Candidate], anchors: &[usize]) -> Vec<usize> {
    let enclosing: Vec<usize> = anchors
        .iter()
        .flat_map(|&anchor| lineage(lines, anchor))
        .collect();
    let distance = |index: usize| {
        let distances = anchors.iter().map(|anchor| anchor.abs_diff(index));
        distances.min().unwrap_or(0)
    };
    let rank = |index: usize| {
        let encloses_too = |&outer: &usize| lines[outer].level > 0 && enclosing.contains(&outer);
        let is_passed = anchors.first().is_some_and(|&running| index < running);
        if lines[index].is_blank {
            (Kind::Blank, 0, 0)
        } else if enclosing.contains(&index) {
            (Kind::EnclosesAnchor, 0, index)
        } else if lineage(lines, index).iter().any(encloses_too) {
            let own = lineage(lines, index)
                .into_iter()
                .filter(|line| !enclosing.contains(line));
            (
                Kind::BesideAnchor,
                own.map(distance).max().unwrap_or(0),
                index,
            )
        } else {
            // What has been passed is left out before what is to come.
            (Kind::Other, usize::from(is_passed), index)
        }
    };
    let mut order = Vec::from_iter(anchors.first().copied());
    for &anchor in anchors {
        // Without its function's first line, it would seem to belong to another.
        order.extend(lineage(lines, anchor).pop());
        order.push(anchor);
    }
    let mut others: Vec<usize> = (0..lines.len()).collect();
    others.sort_by_cached_key(|&index| rank(index));
    [order, others].concat()
}

fn with_gaps(lines: &[Candidate], is_chosen: &[bool]) -> Vec<Shown> {
    let mut shown = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if is_chosen[index] {
            shown.push(Shown::Line(index));
        } else if !line.is_blank && shown.last() != Some(&Shown::Gap) {
            shown.push(Shown::Gap);
        }
    }
    shown
}

fn rows(lines: &[Candidate], is_chosen: &[bool]) -> usize {
    let rows_of = |shown: Shown| match shown {
        Shown::Line(index) => lines[index].rows,
        Shown::Gap => 1,
    };
    with_gaps(lines, is_chosen).into_iter().map(rows_of).sum()
}
