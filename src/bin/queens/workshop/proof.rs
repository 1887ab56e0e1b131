//! Whether a rerun proves an edit. It must not make a program right by changing its task, or by
//! silencing it.

use crate::debug::{Edit, Examination, Extent, Mistake, SMALLEST_TELLING_N, Verdict};

pub fn proves(original: &Examination, edit: &Edit, rerun: &Examination) -> bool {
    let Verdict::Right(extent) = rerun.judgement.verdict else {
        return false;
    };
    let keeps_extent = extent != Extent::Stopped || is_meant_to_stop(original);
    keeps_size(original, edit, rerun) && keeps_extent && says_no_less(original, edit, rerun)
}

/// The size of a search that finds nothing may have been misread. But an edit that merely asks for
/// a smaller board mends nothing.
fn keeps_size(original: &Examination, edit: &Edit, rerun: &Examination) -> bool {
    let (Some(before), Some(after)) = (original.search(), rerun.search()) else {
        return true;
    };
    let function = original.outline().function_at(edit.line);
    let is_in_search = function.is_some_and(|it| it.name == before.function);
    let names_size = edit.old.concat().contains(&before.n.to_string());
    let was_misread = before.solutions().next().is_none() && is_in_search && !names_size;
    after.n >= SMALLEST_TELLING_N && (before.n == after.n || was_misread)
}

/// It has stopped at a solution already, or asks its calls whether they have found one. Of one that
/// places no queen, we cannot tell.
fn is_meant_to_stop(original: &Examination) -> bool {
    let Some(search) = original.search() else {
        return true;
    };
    let (trace, outline) = (original.trace(), original.outline());
    let is_tested = |call: usize| outline.tests_result_of(trace.line(trace.calls[call].made_at));
    let mut first_calls = search.nodes.iter().filter_map(|node| node.call).take(2);
    let fault = original.judgement.verdict.fault();
    let is_blamed_for_it = fault.is_some_and(|it| it.mistake == Mistake::StopsEarly);
    let has_had_no_chance = search.nodes.len() == 1;
    has_had_no_chance
        || first_calls.any(is_tested)
        || (search.stop().is_some() && !is_blamed_for_it)
}

fn says_no_less(original: &Examination, edit: &Edit, rerun: &Examination) -> bool {
    if !rerun.prints_an_answer() {
        return !original.prints_an_answer() && !edit.new.is_empty();
    }
    let (before, after) = (original.judgement.said, rerun.judgement.said);
    let has_none_to_print = rerun.search().is_some_and(|it| it.solutions().count() == 0);
    let keeps_boards = after.has_boards || !before.has_boards || has_none_to_print;
    keeps_boards && (after.has_total || !before.has_total)
}
