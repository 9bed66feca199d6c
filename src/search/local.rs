//! Min-conflicts. Its stream is short, so it is worked out once and then read like a tape.
//!
//! A seed gives the same stream in every release, so no constant or order of draws here may change.

use std::sync::Arc;

use super::{Event, Rules, Search, Tally};
use crate::board::{MAX_N, Square, Squares, bits, whole_line};

/// It gives up after this many fresh starts, which take 16,000 steps on the widest board.
const ATTEMPTS: u32 = 50;
/// An attempt on a board `n` wide makes up to `n` times this many repairs.
const PATIENCE: u8 = 4;

/// The line on which a local search is choosing a square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Conflicts {
    /// The row, or the column in a search by columns.
    pub line: u8,
    /// For each of its squares, how many queens on other lines attack it.
    pub counts: Vec<u8>,
}

/// A place in a local search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tape {
    events: Arc<[Event]>,
    pub step: usize,
    pub queens: Squares,
}

impl Tape {
    pub fn new(rules: &Rules) -> Self {
        Self { events: Repairs::new(rules).run().into(), step: 0, queens: rules.pins }
    }

    pub fn is_done(&self) -> bool {
        self.step == self.events.len()
    }

    pub fn last_event(&self) -> Option<Event> {
        Some(self.events[self.step.checked_sub(1)?])
    }

    #[cold]
    #[inline(never)]
    pub fn next(&mut self, tally: &mut Tally) -> Option<Event> {
        let event = *self.events.get(self.step)?;
        self.step += 1;
        *tally = *tally + self.toggle(event);
        Some(event)
    }

    pub fn back(&mut self, tally: &mut Tally) -> Option<Event> {
        let event = self.last_event()?;
        self.step -= 1;
        *tally = *tally - self.toggle(event);
        Some(event)
    }

    /// Does or undoes an event on the board, and gives what it counts for.
    fn toggle(&mut self, event: Event) -> Tally {
        match event.square() {
            Some(square) if self.queens.contains(square) => self.queens.remove(square),
            Some(square) => self.queens.insert(square),
            None => {}
        }
        let (placed, solutions) =
            (matches!(event, Event::Place(_)).into(), (event == Event::Solution).into());
        Tally { placed, solutions, ..Tally::default() }
    }
}

impl Search {
    /// Whether a local search has ended with no solution. There may be one all the same.
    pub fn gave_up(&self) -> bool {
        self.tape.as_ref().is_some_and(Tape::is_done) && self.tally.solutions == 0
    }

    /// In a local search, the line that a queen has just left or joined.
    pub fn conflicts(&self) -> Option<Conflicts> {
        let (rules, tape) = (&self.rules, self.tape.as_ref()?);
        let line = rules.orient(tape.last_event()?.square()?).row;
        let mut crowd = Crowd::default();
        let queens = tape.queens.iter().map(|queen| rules.orient(queen));
        queens.filter(|queen| queen.row != line).for_each(|queen| crowd.add(queen, 1));
        Some(Conflicts {
            line,
            counts: (0..rules.n).map(|index| crowd.on(Square::new(line, index))).collect(),
        })
    }
}

/// How many queens stand on each column and each diagonal.
struct Crowd([[u8; 2 * MAX_N as usize]; 3]);

impl Default for Crowd {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl Crowd {
    fn places(Square { row, col }: Square) -> [usize; 3] {
        [col, row + col, MAX_N + col - row].map(usize::from)
    }

    fn add(&mut self, square: Square, change: i8) {
        for (counts, place) in self.0.iter_mut().zip(Self::places(square)) {
            counts[place] = counts[place].wrapping_add_signed(change);
        }
    }

    fn on(&self, square: Square) -> u8 {
        let [column, rising, falling] = Self::places(square);
        self.0[0][column] + self.0[1][rising] + self.0[2][falling]
    }
}

/// The search itself. Its rows are the search's lines.
struct Repairs<'a> {
    rules: &'a Rules,
    free: u32,
    columns: [u8; MAX_N as usize],
    crowd: Crowd,
    random: Random,
    events: Vec<Event>,
}

impl<'a> Repairs<'a> {
    fn new(rules: &'a Rules) -> Self {
        let (mut free, mut crowd) = (whole_line(rules.n), Crowd::default());
        for pin in rules.oriented_pins().iter() {
            free ^= 1 << pin.row;
            crowd.add(pin, 1);
        }
        Self { rules, free, columns: [0; _], crowd, random: Random(rules.seed), events: Vec::new() }
    }

    fn run(mut self) -> Vec<Event> {
        for _ in 0..ATTEMPTS {
            bits(self.free).for_each(|line| self.place(line));
            let (mut attacked, mut repairs) = (self.attacked_lines(), 0);
            while attacked != 0 && repairs < PATIENCE * self.rules.n {
                let line = self.random.pick(attacked);
                self.remove(line);
                self.place(line);
                (attacked, repairs) = (self.attacked_lines(), repairs + 1);
            }
            if attacked == 0 {
                self.events.push(Event::Solution);
                break;
            }
            bits(self.free).for_each(|line| self.remove(line));
        }
        self.events
    }

    fn queen(&self, line: u8) -> Square {
        Square::new(line, self.columns[usize::from(line)])
    }

    fn attacked_lines(&self) -> u32 {
        // A queen is herself on her column and both diagonals.
        bits(self.free).fold(0, |lines, line| lines | u32::from(self.crowd.on(self.queen(line)) > 3) << line)
    }

    fn place(&mut self, line: u8) {
        let (mut least, mut squares) = (u8::MAX, 0);
        for index in 0..self.rules.n {
            let attackers = self.crowd.on(Square::new(line, index));
            if attackers < least {
                (least, squares) = (attackers, 0);
            }
            squares |= u32::from(attackers == least) << index;
        }
        self.columns[usize::from(line)] = self.random.pick(squares);
        self.crowd.add(self.queen(line), 1);
        self.events.push(Event::Place(self.rules.orient(self.queen(line))));
    }

    fn remove(&mut self, line: u8) {
        self.crowd.add(self.queen(line), -1);
        self.events.push(Event::Remove(self.rules.orient(self.queen(line))));
    }
}

/// A linear congruential generator, short enough for the code panel to show whole.
struct Random(u32);

impl Random {
    /// One of the set bits of a mask that has some.
    fn pick(&mut self, mask: u32) -> u8 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let draw = (u64::from(self.0) * u64::from(mask.count_ones())) >> 32;
        bits(mask).nth(draw as usize).unwrap_or_default()
    }
}
