//! The stack, the code and the data of a constraint search.

use queens::constraint::Event as Step;

use super::moment::Moment;
use super::{account, scene};
use crate::program::{Content, Local, Role, Statement, Touch, Variable};
use crate::run::account::Event;
use crate::run::domains::Narrowing;
use crate::run::snapshot::{Frame, FrameState, Snapshot};

pub fn of(at: &Moment<'_>) -> Snapshot {
    let account = account::of(at);
    let roles = running_roles(at, &account.event);
    let ran: Vec<Statement> = roles.into_iter().map(Statement::from).collect();
    // An emptied row must not be out of sight.
    let emptied = account.event.narrowing().and_then(Narrowing::emptied);
    let row = emptied.or(at.running.and_then(|frame| frame.row));
    let choice = at.event().and_then(Step::choice);
    let focus = at
        .axis
        .square(row.unwrap_or(at.n() - 1), choice.unwrap_or(0));
    Snapshot {
        scene: scene::of(at, &account),
        focus: at.running.map(|_| focus).unwrap_or_default(),
        frames: frames(at, &account.event, &ran),
        data: variables(at),
        ran,
        account,
    }
}

/// The lines that the latest step ran, the one in `solve` first.
fn running_roles(at: &Moment<'_>, event: &Event) -> Vec<Role> {
    let method = at.search.method();
    let is_full = at.depth() == at.n();
    let (own, helper) = match event {
        Event::Call { .. } => (Role::Call, None),
        Event::Solution { .. } => (Role::Solution, None),
        Event::Pick(_) if method.mrv => (Role::PickSmallest, method.lcv.then_some(Role::Order)),
        Event::Pick(_) => (Role::Pick, method.lcv.then_some(Role::Order)),
        Event::Place { .. } => (Role::Place, None),
        Event::Filter(step) if step.emptied().is_some() => (Role::Filter, Some(Role::Emptied)),
        Event::Filter(step) => (Role::Filter, step.struck.first().map(|_| Role::Strike)),
        Event::Revise(step) if step.emptied().is_some() => (Role::Revise, Some(Role::RevisedAway)),
        Event::Revise(_) => (Role::Revise, Some(Role::Unsupported)),
        Event::Remove { .. } => (Role::Remove, None),
        Event::Return { value, .. } | Event::End { value, .. } => {
            (Role::of_return(*value, is_full), None)
        }
        Event::Start { .. } | Event::Reject { .. } | Event::Invalid | Event::Line { .. } => {
            return Vec::new();
        }
    };
    [own].into_iter().chain(helper).collect()
}

fn frames(at: &Moment<'_>, event: &Event, ran: &[Statement]) -> Vec<Frame> {
    let picks_rows = at.search.method().mrv;
    let local = |name: &str, index: usize| {
        Local::Variable(name.to_owned(), at.base.number(index).to_string())
    };
    let mut frames = Vec::new();
    for frame in at.stepper.frames() {
        let is_running = frame.depth == at.depth();
        let state = match frame.event {
            _ if !is_running => FrameState::Waiting,
            Step::Call => FrameState::New,
            _ if matches!(event, Event::Remove { resumes: true, .. }) => FrameState::Resumed,
            Step::Return => FrameState::Returning(at.returned_value()),
            _ => FrameState::Running,
        };
        // Until it has picked, its row is not known.
        let fills = frame
            .row
            .filter(|_| !(picks_rows && frame.event == Step::Call));
        let row = fills.filter(|_| picks_rows);
        let choice = frame.event.choice();
        let mut locals = Vec::from_iter(row.map(|row| local(at.axis.variable(), row)));
        locals.extend(choice.map(|choice| local(at.axis.across().variable(), choice)));
        frames.push(Frame {
            call: at.call(frame.depth),
            locals,
            fills,
            state,
            at: match ran.first() {
                Some(&statement) if is_running => statement,
                _ => Role::Recurse.into(),
            },
        });
    }
    frames
}

/// `queens`, and the running call's own `domains` or the copy that its queen narrows.
fn variables(at: &Moment<'_>) -> Vec<Variable> {
    let written = |index: usize| Some(at.base.number(index).to_string());
    let slots = at.axis.slots(&at.queens, at.n());
    let cells = slots.into_iter().map(|it| it.and_then(written)).collect();
    let mut queens =
        Variable::new("queens", Content::Values, cells).indexed_from(at.base.number(0));
    let row = at.running.and_then(|frame| frame.row).unwrap_or_default();
    match at.event() {
        Some(Step::Place(_)) => queens.touch(row, Touch::Written),
        Some(Step::Remove(_)) => queens.touch(row, Touch::Cleared),
        _ => {}
    }
    let (name, shown) = match at.running {
        Some(frame) if matches!(frame.event, Step::Filter(_) | Step::Revise(..)) => {
            ("rest", at.domains)
        }
        Some(frame) => ("domains", frame.domains),
        None => ("domains", at.domains),
    };
    let mut variables = vec![queens];
    for row in shown.open_rows() {
        let name = format!("{name}[{}]", at.base.number(row));
        let mut cells: Vec<Option<String>> = shown.of(row).map(written).collect();
        if cells.is_empty() {
            cells.push(Some("[]".to_owned()));
        }
        variables.push(Variable::new(&name, Content::Unindexed, cells));
    }
    variables
}
