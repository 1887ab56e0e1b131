//! Whether a rerun proves an edit. It must not make a program right by changing its task, or by
//! silencing it.

use crate::debug::{Edit, Examination, Extent, Mistake, Verdict};

pub fn proves(original: &Examination, edit: &Edit, rerun: &Examination) -> bool {
    let Verdict::Right(extent) = rerun.judgement.verdict else {
        return false;
    };
    let size = |examination: &Examination| examination.search().map(|search| search.n);
    let keeps_size = size(original).is_none() || size(original) == size(rerun);
    let keeps_extent = extent != Extent::Stopped || is_meant_to_stop(original);
    keeps_size && keeps_extent && says_no_less(original, edit, rerun)
}

/// It has stopped at a solution already, or asks its calls whether they have found one.
fn is_meant_to_stop(original: &Examination) -> bool {
    let Some(search) = original.search() else {
        return true;
    };
    let (trace, outline) = (original.trace(), original.outline());
    let is_tested = |call: usize| outline.is_test(trace.line(trace.calls[call].made_at));
    let mut first_calls = search.nodes.iter().filter_map(|node| node.call).take(2);
    let fault = original.judgement.verdict.fault();
    let is_blamed_for_it = fault.is_some_and(|it| it.mistake == Mistake::StopsEarly);
    first_calls.any(is_tested) || (search.stop().is_some() && !is_blamed_for_it)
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
