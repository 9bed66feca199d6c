//! The searches as the manual describes them: slow, recursive, and sharing no code with the crate.

use queenstep::{Algorithm, By, Event, Mistake, Options, Square, Until};

/// A line, and a place along it.
type Spot = (i32, i32);

pub fn events(options: &Options) -> Vec<Event> {
    let by_columns = options.by.map_or(options.algorithm == Algorithm::Scan, |by| by == By::Columns);
    let turn = |(a, b): Spot| if by_columns { (b, a) } else { (a, b) };
    let pins: Vec<Spot> = options.pins.iter().map(|pin| turn((pin.row.into(), pin.col.into()))).collect();
    let n = options.n.into();
    let mut run = Run { options, n, by_columns, marked: pins.clone(), queens: pins, events: Vec::new() };
    if options.algorithm == Algorithm::MinConflicts {
        run.repair()
    } else {
        run.backtrack()
    }
    let first = run.events.iter().position(|&event| event == Event::Solution);
    if let (Until::First, Some(first)) = (options.until, first) {
        run.events.truncate(first + 1);
    }
    run.events
}

fn attacks(a: Spot, b: Spot) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || (a.0 - b.0).abs() == (a.1 - b.1).abs())
}

struct Run<'a> {
    options: &'a Options,
    n: i32,
    by_columns: bool,
    queens: Vec<Spot>,
    /// The queens that the safety test knows of.
    marked: Vec<Spot>,
    events: Vec<Event>,
}

impl Run<'_> {
    fn emit(&mut self, event: fn(Square) -> Event, (line, index): Spot) {
        let (row, col) = if self.by_columns { (index, line) } else { (line, index) };
        self.events.push(event(Square::new(row as u8, col as u8)));
    }

    fn place(&mut self, spot: Spot) {
        self.queens.push(spot);
        self.marked.push(spot);
        self.emit(Event::Place, spot);
    }

    fn remove(&mut self, spot: Spot) {
        self.queens.retain(|&queen| queen != spot);
        if self.options.mistake != Some(Mistake::NoUndo) {
            self.marked.retain(|&queen| queen != spot);
        }
        self.emit(Event::Remove, spot);
    }

    fn free_lines(&self) -> Vec<i32> {
        (0..self.n).filter(|&line| self.queens.iter().all(|queen| queen.0 != line)).collect()
    }

    fn spots(&self, line: i32, keep: impl Fn(Spot) -> bool) -> Vec<Spot> {
        (0..self.n).map(|index| (line, index)).filter(|&spot| keep(spot)).collect()
    }

    fn attackers(&self, spot: Spot) -> usize {
        self.queens.iter().filter(|&&queen| attacks(queen, spot)).count()
    }

    fn passes(&self, (row, col): Spot) -> bool {
        self.marked.iter().all(|&(other_row, other_col)| {
            let (difference, other) = (row - col, other_row - other_col);
            let falling = match self.options.mistake {
                Some(Mistake::AbsIndex) => difference.abs() == other.abs(),
                _ => difference == other,
            };
            let rising =
                row + col == other_row + other_col && self.options.mistake != Some(Mistake::OneDiagonal);
            col != other_col && !falling && !rising
        })
    }

    fn backtrack(&mut self) {
        let Options { algorithm, mistake, .. } = *self.options;
        let free = self.free_lines();
        if free.len() <= usize::from(mistake == Some(Mistake::EarlyBaseCase)) {
            let claims = mistake.is_some() || self.queens.iter().all(|&queen| self.attackers(queen) == 0);
            return self.events.push(if claims { Event::Solution } else { Event::Invalid });
        }
        let rejects = matches!(algorithm, Algorithm::Scan | Algorithm::Arrays);
        for spot in self.visited(&free) {
            if rejects && !self.passes(spot) {
                self.emit(Event::Reject, spot);
            } else {
                self.place(spot);
                self.backtrack();
                self.remove(spot);
            }
        }
    }

    fn visited(&self, free: &[i32]) -> Vec<Spot> {
        let safe = |&line: &i32| self.spots(line, |spot| self.attackers(spot) == 0);
        let first_unless_any_empty = |domains: Vec<Vec<Spot>>| {
            if domains.iter().any(Vec::is_empty) { Vec::new() } else { domains[0].clone() }
        };
        match self.options.algorithm {
            Algorithm::BruteForce | Algorithm::Scan | Algorithm::Arrays => self.spots(free[0], |_| true),
            Algorithm::Permutations => {
                self.spots(free[0], |spot| self.queens.iter().all(|queen| queen.1 != spot.1))
            }
            Algorithm::Bitmask => safe(&free[0]),
            Algorithm::ForwardChecking => first_unless_any_empty(free.iter().map(safe).collect()),
            Algorithm::FewestFirst => free.iter().map(safe).min_by_key(Vec::len).unwrap(),
            Algorithm::ArcConsistency => first_unless_any_empty(consistent(free.iter().map(safe).collect())),
            Algorithm::MinConflicts => unreachable!("it does not backtrack"),
        }
    }

    fn repair(&mut self) {
        let mut state = self.options.seed.unwrap_or(1);
        let mut pick = |spots: Vec<Spot>| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            spots[(u64::from(state) * spots.len() as u64 / (1 << 32)) as usize]
        };
        let free = self.free_lines();
        for _attempt in 0..50 {
            for &line in &free {
                self.place(pick(self.least_attacked(line)));
            }
            for repairs in 0..=4 * self.n {
                let attacked: Vec<Spot> =
                    self.movable().into_iter().filter(|&queen| self.attackers(queen) > 0).collect();
                if attacked.is_empty() {
                    return self.events.push(Event::Solution);
                } else if repairs < 4 * self.n {
                    let queen = pick(attacked);
                    self.remove(queen);
                    self.place(pick(self.least_attacked(queen.0)));
                }
            }
            self.movable().into_iter().for_each(|queen| self.remove(queen));
        }
    }

    fn movable(&self) -> Vec<Spot> {
        let mut queens = self.queens[self.options.pins.len()..].to_vec();
        queens.sort();
        queens
    }

    fn least_attacked(&self, line: i32) -> Vec<Spot> {
        let least = (0..self.n).map(|index| self.attackers((line, index))).min().unwrap();
        self.spots(line, |spot| self.attackers(spot) == least)
    }
}

fn consistent(domains: Vec<Vec<Spot>>) -> Vec<Vec<Spot>> {
    let has_support = |spot: &Spot| domains.iter().all(|other| other.iter().any(|&its| !attacks(*spot, its)));
    let kept: Vec<Vec<Spot>> =
        domains.iter().map(|domain| domain.iter().copied().filter(has_support).collect()).collect();
    if kept == domains { kept } else { consistent(kept) }
}
