//! What Compare's table and chart show, as far as it is counted.

use strum::VariantArray;

use crate::formats::costs::CostTable;
use crate::job::{Runner, Task};
use crate::program::Program;
use crate::program::cost::{self, Cost};
use crate::run::{self, Race, Setup};
use crate::text::{Lang, Message, msg};

/// The chart reaches at least this far, as growth shows late.
const CHARTED_N: usize = 10;

/// What sets two programs apart most clearly.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Calls,
    /// All programs that prune as they test make the same calls.
    Checks,
    Placed,
}

/// Costs that come in one by one.
struct Results {
    costs: Vec<Cost>,
    task: Option<Task<Race>>,
}

impl Results {
    fn start(race: Race, runner: &Runner) -> Self {
        let mut results = Self {
            costs: Vec::new(),
            task: Some(Task::start(race, runner)),
        };
        results.poll();
        results
    }

    fn poll(&mut self) {
        let so_far = self.task.as_ref().and_then(Task::take_progress);
        if let Some(costs) = Task::finish(&mut self.task).or(so_far) {
            self.costs = costs;
        }
    }
}

pub struct Standings {
    /// The search that the two contestants make.
    raced: Setup,
    pair: [Program; 2],
    /// The size of the table's board. A large plain one gives way to the largest that is counted.
    n: usize,
    /// The searches that the table counts.
    counted: Vec<Setup>,
    /// The table's programs: those that are counted, and then those that would take too long.
    pub programs: Vec<Program>,
    table: Results,
    /// Each of the two on the plain boards from N = 1, once a page has wanted that.
    growth: Option<Results>,
}

impl Standings {
    pub fn new(raced: &Setup, pair: [Program; 2], runner: &Runner) -> Self {
        let is_whole = raced.is_whole();
        let board = match run::plain_board(cost::MAX_N) {
            Ok(largest) if is_whole && raced.n() > cost::MAX_N => largest,
            _ => raced.puzzle().clone(),
        };
        let (mut quick, mut slow) = (Vec::new(), Vec::new());
        for program in company(pair) {
            match raced.on_board(board.clone(), program) {
                Ok(setup) if is_whole || setup.start().extent().is_quick => quick.push(setup),
                Ok(_) => slow.push(program),
                Err(_) => {}
            }
        }
        Self {
            raced: raced.clone(),
            pair,
            n: board.n(),
            programs: quick.iter().map(Setup::program).chain(slow).collect(),
            table: Results::start(Race::new(quick.clone()), runner),
            counted: quick,
            growth: None,
        }
    }

    /// Another pair often has the same table, which takes seconds to count.
    pub fn keep_table_of(&mut self, earlier: Self) {
        if earlier.counted == self.counted {
            self.table = earlier.table;
        }
    }

    pub fn request_chart(&mut self, runner: &Runner) {
        if self.growth.is_some() {
            return;
        }
        let counts_checks = self.measure() == Measure::Checks;
        let mut last = self.raced.n().max(CHARTED_N);
        if counts_checks || !self.raced.stops_at_first() {
            last = last.min(cost::MAX_N);
        }
        let mut setups = Vec::new();
        for board in (1..=last).flat_map(run::plain_board) {
            let setup = |program: Program| self.raced.on_board(board.clone(), program);
            setups.extend(self.pair.into_iter().flat_map(setup));
        }
        let race = Race::new(setups);
        let race = if counts_checks {
            race
        } else {
            race.without_checks()
        };
        self.growth = Some(Results::start(race, runner));
    }

    pub fn poll(&mut self) {
        self.table.poll();
        if let Some(growth) = &mut self.growth {
            growth.poll();
        }
    }

    /// Whether the table has, or will have, figures for this program.
    pub fn counts(&self, program: Program) -> bool {
        self.counted.iter().any(|setup| setup.program() == program)
    }

    pub fn is_busy(&self) -> bool {
        self.table.task.is_some() || self.growth.as_ref().is_some_and(|it| it.task.is_some())
    }

    pub fn has_domains(&self) -> bool {
        self.measure() == Measure::Placed
    }

    pub fn table(&self, lang: Lang) -> CostTable<'_> {
        CostTable {
            costs: &self.table.costs,
            shows_placed: self.has_domains(),
            lang,
        }
    }

    pub fn table_title(&self) -> Message {
        if self.raced.stops_at_first() {
            msg!(pane.table_to_first)
        } else {
            msg!(pane.table)
        }
    }

    /// Which board the table is about.
    pub fn board(&self) -> Message {
        let n = self.n;
        if n < self.raced.n() {
            msg!(costs.limit, n)
        } else if self.raced.puzzle().is_plain() {
            self.size()
        } else {
            msg!(costs.puzzle, n)
        }
    }

    pub fn size(&self) -> Message {
        msg!(costs.size, n = self.n)
    }

    fn measure(&self) -> Measure {
        if self.pair.into_iter().any(Program::keeps_domains) {
            Measure::Placed
        } else if self.pair.into_iter().all(Program::prunes) {
            Measure::Checks
        } else {
            Measure::Calls
        }
    }

    pub fn chart_title(&self) -> Message {
        let what = match self.measure() {
            Measure::Calls => msg!(costs.charted_calls),
            Measure::Checks => msg!(costs.charted_checks),
            Measure::Placed => msg!(costs.charted_placed),
        };
        let title = if self.raced.stops_at_first() {
            msg!(pane.growth_to_first, what)
        } else {
            msg!(pane.growth, what)
        };
        if self.raced.puzzle().is_plain() {
            title
        } else {
            msg!(pane.without_puzzle, title)
        }
    }

    /// The two programs' figures for N = 1, 2, ….
    pub fn charted(&self) -> Vec<[u128; 2]> {
        let figure = |cost: Cost| match self.measure() {
            Measure::Calls => cost.totals.calls,
            Measure::Checks => cost.checks.unwrap_or_default(),
            Measure::Placed => cost.totals.placed,
        };
        let costs = self.growth.as_ref().map_or(&[][..], |it| &it.costs);
        let (pairs, _) = costs.as_chunks();
        pairs.iter().map(|pair| pair.map(figure)).collect()
    }
}

/// The two, among the programs that they are best compared with.
fn company(pair: [Program; 2]) -> Vec<Program> {
    let has_domains = pair.into_iter().any(Program::keeps_domains);
    let belongs = |program: &Program| match has_domains {
        true => pair.contains(program) || Program::LADDER.contains(program),
        false => !program.keeps_domains(),
    };
    Program::VARIANTS.iter().copied().filter(belongs).collect()
}
