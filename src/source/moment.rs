use super::{Attack, Misjudged};
use crate::board::{Marks, Square, Squares, whole_line};
use crate::{Conflicts, Event, Pruned, Tally};

/// The board and the counters at one step.
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Snapshot {
    /// How many events have happened.
    pub step: f64,
    /// The queens on the board, pins included, from the top row down.
    pub queens: Squares,
    /// `place` events so far.
    pub placed: f64,
    /// `remove` events so far.
    pub removed: f64,
    /// `reject` events so far.
    pub rejected: f64,
    /// `solution` events so far. Under a mistake they are claims.
    pub solutions: f64,
    /// The claims among `solutions` that are not true.
    pub false_solutions: f64,
    /// `invalid` events so far.
    pub invalid: f64,
    /// Whether the last event has happened.
    pub done: bool,
    /// Whether a local search has ended with no solution. There may be one all the same.
    pub gave_up: bool,
    /// The event that led here, packed.
    pub event: Option<u16>,
}

impl Snapshot {
    pub fn new(step: u64, queens: Squares, tally: Tally, event: Option<Event>, done: bool) -> Self {
        let Tally { placed, rejected, solutions, invalid, false_solutions } = tally;
        let removed = step - placed - rejected - solutions - invalid;
        let event = event.map(Event::pack);
        let [step, placed, removed, rejected, solutions, false_solutions, invalid] =
            [step, placed, removed, rejected, solutions, false_solutions, invalid].map(|count| count as f64);
        Self {
            step,
            queens,
            placed,
            removed,
            rejected,
            solutions,
            false_solutions,
            invalid,
            done,
            gave_up: false,
            event,
        }
    }
}

/// One call on the stack. Each mask has a bit for each square along its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Level {
    /// The row (or column) it fills; none when no line is left.
    pub line: Option<u8>,
    /// The squares that get an event.
    pub visited: u32,
    /// The squares that get a queen.
    pub accepted: u32,
    /// The squares still to come.
    pub pending: u32,
}

/// Everything that a view needs to explain one step.
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Moment {
    pub n: u8,
    pub snapshot: Snapshot,
    pub by_columns: bool,
    pub pins: Squares,
    /// For each row, a mask of the squares that no queen holds or attacks.
    pub safe: Vec<u32>,
    /// The attacks that are the point of the step. Those on the step's own square come first.
    pub attacks: Vec<Attack>,
    #[cfg_attr(feature = "js", tsify(optional))]
    pub misjudged: Option<Misjudged>,
    /// Queens that are gone but whose marks were never cleared.
    pub stale: Squares,
    /// A mask of the rows that a claimed solution leaves empty.
    pub empty_rows: u32,
    /// The stack, outermost call first.
    pub levels: Vec<Level>,
    /// The squares that `isSafe` reads along the straight line and the two diagonals, up to the first queen.
    pub sightlines: Vec<Vec<Square>>,
    pub dead_end: bool,
    /// After a removal, the line on which the search had run out of squares, if one was left.
    pub exhausted: Option<u8>,
    /// In a search that looks ahead, a mask for each line of the squares that it may still take.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub domains: Option<Vec<u32>>,
    /// What the last placement removed from them.
    #[cfg_attr(feature = "js", tsify(optional))]
    pub pruned: Option<Vec<Pruned>>,
    #[cfg_attr(feature = "js", tsify(optional))]
    pub conflicts: Option<Conflicts>,
}

impl Moment {
    /// What can be told from the board alone. Queens who attack each other are shown to do so on a
    /// board that is being judged, or always.
    pub fn of_board(n: u8, snapshot: Snapshot, always_show_clashes: bool) -> Self {
        let queens = &snapshot.queens;
        let marks = Marks::of(queens);
        let event = snapshot.event.map(Event::unpack);
        let (mut attacks, newest) = match event {
            Some(Event::Reject(square)) => (Attack::on(queens, square), None),
            Some(Event::Place(square)) => (Vec::new(), Some(square)),
            _ => (Vec::new(), None),
        };
        if always_show_clashes || matches!(event, Some(Event::Solution | Event::Invalid)) {
            attacks.extend(Attack::among(queens, newest));
        }
        Self {
            n,
            safe: (0..n).map(|row| marks.safe(row) & whole_line(n)).collect(),
            attacks,
            empty_rows: if event == Some(Event::Solution) { whole_line(n) & !marks.rows } else { 0 },
            snapshot,
            by_columns: false,
            pins: Squares::default(),
            misjudged: None,
            stale: Squares::default(),
            levels: Vec::new(),
            sightlines: Vec::new(),
            dead_end: false,
            exhausted: None,
            domains: None,
            pruned: None,
            conflicts: None,
        }
    }

    pub fn event(&self) -> Option<Event> {
        self.snapshot.event.map(Event::unpack)
    }
}
