//! Counting every solution, in parts that can run anywhere and in any order.

use super::cross::Cross;
use super::layout::Order;
use super::piles::Found;
use super::{Figures, Job, ahead, estimate, kernel, tightest_line};
use crate::board::{Marks, Square, Symmetry, whole_line};
use crate::search::Rules;
use crate::{Error, Options};

pub(crate) const MAX_FREE_ROWS: u8 = 20;
/// Below this many placements, sorting boards into classes costs more than it saves.
const WORTH_SORTING: f32 = 1_500_000.0;
/// Below this many, looking ahead does too.
const WORTH_LOOKING_AHEAD: f32 = 5_000.0;
/// A board that looks larger than this to a plain search is split, to keep each turn of work short.
const LARGEST_BOARD: f32 = 8_000_000.0;
/// In placements: a turn of work, and what a board costs besides its own.
const ONE_TURN: u64 = 250_000;
const OVERHEAD: u64 = 200;

/// How many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// All of them.
    pub total: u64,
    /// Those that differ by more than a rotation or reflection; `None` with pins.
    pub unique: Option<u64>,
}

/// Counts the solutions, for up to 20 rows without a pin.
///
/// ```
/// use queenstep::{Counts, Options, count};
/// assert_eq!(count(&Options::new(8))?, Counts { total: 92, unique: Some(12) });
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn count(options: &Options) -> Result<Counts, Error> {
    let mut census = Census::new(&Rules::new(options)?)?;
    census.run();
    Ok(census.counts())
}

/// Sums over solutions: how many, and how many times one is its own image under a turn.
#[derive(Clone, Copy, Default)]
struct Sums {
    solutions: u64,
    self_images: u64,
}

pub(crate) struct Census {
    n: u8,
    pins: Marks,
    symmetries: Vec<Symmetry>,
    cross: Cross,
    /// Each part's first queens on the cross.
    openings: Vec<Vec<Square>>,
    /// The boards left in the part under way, each with how many it stands for.
    pending: Vec<(Marks, u64)>,
    under_way: Option<usize>,
    part: Sums,
    whole: Sums,
}

impl Census {
    pub fn new(rules: &Rules) -> Result<Self, Error> {
        let (n, pins) = (rules.n, Marks::of(&rules.pins));
        let free_rows = rules.free_lines(&rules.root());
        if let Some(mistake) = rules.mistake {
            return Err(Error::CountMistake(mistake));
        } else if free_rows > MAX_FREE_ROWS {
            return Err(Error::CountSize(free_rows));
        }
        let mut symmetries = Symmetry::ALL.to_vec();
        symmetries.retain(|symmetry| symmetry.preserves(n, &rules.pins));
        let large = estimate::placements(n, &pins) > WORTH_SORTING;
        let cross = if large { Cross::new(n, &pins, &symmetries) } else { Cross::default() };
        let mut openings = Vec::new();
        fill(&cross, pins, &mut Vec::new(), 2, &mut |queens| openings.push(queens.to_vec()));
        let (part, whole) = Default::default();
        Ok(Self { n, pins, symmetries, cross, openings, pending: Vec::new(), under_way: None, part, whole })
    }

    pub fn counts(&self) -> Counts {
        let Sums { solutions, self_images } = self.whole;
        // Burnside's lemma. Only the board of one square is its own reflection: rounding up covers it.
        let unique = (self.pins.rows == 0).then(|| (solutions + self_images).div_ceil(8));
        Counts { total: solutions, unique }
    }

    /// Queues one board for each class of fillings that begins with this part's opening.
    fn begin(&mut self, part: usize) {
        self.pending.clear();
        self.part = Sums::default();
        let Self { n, pins, ref symmetries, ref cross, .. } = *self;
        let mut opening = self.openings[part].clone();
        let marks = opening.iter().copied().fold(pins, Marks::with);
        fill(cross, marks, &mut opening, usize::MAX, &mut |queens| {
            let own_key = cross.key(queens, symmetries[0]);
            if symmetries[1..].iter().any(|&symmetry| cross.key(queens, symmetry) < own_key) {
                return;
            }
            let keeps = |symmetry| cross.key(queens, symmetry) == own_key;
            let marks = queens.iter().copied().fold(pins, Marks::with);
            let fixed = symmetries.iter().filter(|&&symmetry| keeps(symmetry)).count();
            let class_size = (symmetries.len() / fixed) as u64;
            self.pending.push((marks, class_size));
            for (turn, turns_alike) in [(Symmetry::HALF_TURN, 1), (Symmetry::QUARTER_TURN, 2)] {
                if pins.rows == 0 && keeps(turn) {
                    self.part.self_images += class_size * turns_alike * completions_kept_by(turn, n, marks);
                }
            }
        });
    }
}

impl Job for Census {
    fn parts(&self) -> usize {
        self.openings.len()
    }

    fn work(&mut self, part: usize) -> Option<Figures> {
        if self.under_way.replace(part) != Some(part) {
            self.begin(part);
        }
        let mut spent = 0;
        while let Some((marks, weight)) = self.pending.pop() {
            if let Some(found) = explore_if_short(self.n, &marks) {
                self.part.solutions += weight * found.solutions;
                spent += found.placed + OVERHEAD;
            } else {
                self.pending.extend(tightest_line(self.n, &marks).map(|queen| (marks.with(queen), weight)));
                spent += OVERHEAD;
            }
            if spent > ONE_TURN && !self.pending.is_empty() {
                return None;
            }
        }
        Some([self.part.solutions, self.part.self_images, 0, 0, 0])
    }

    fn record(&mut self, _part: usize, [solutions, self_images, ..]: Figures) {
        self.whole.solutions += solutions;
        self.whole.self_images += self_images;
    }
}

fn explore_if_short(n: u8, marks: &Marks) -> Option<Found> {
    match estimate::placements(n, marks) {
        ..WORTH_LOOKING_AHEAD => kernel::explore(n, marks, u64::MAX),
        ..LARGEST_BOARD => ahead::Board::new(n, marks, Order::Quickest)?.explore(u64::MAX),
        _ => None,
    }
}

/// Visits each way to add queens to the cross until it is full or `queens` is `most` long.
fn fill(
    cross: &Cross,
    marks: Marks,
    queens: &mut Vec<Square>,
    most: usize,
    visit: &mut dyn FnMut(&[Square]),
) {
    let Some(choices) = cross.choices(&marks).filter(|_| queens.len() < most) else { return visit(queens) };
    for queen in choices {
        queens.push(queen);
        fill(cross, marks.with(queen), queens, most, visit);
        queens.pop();
    }
}

/// The completions that `turn` maps onto themselves: each queen brings all her images with her.
fn completions_kept_by(turn: Symmetry, n: u8, marks: Marks) -> u64 {
    if marks.rows == whole_line(n) {
        return 1;
    }
    let with_images = |queen| {
        let (mut marks, mut image) = (marks, queen);
        while marks.allows(image) {
            (marks, image) = (marks.with(image), turn.apply(n, image));
        }
        (image == queen).then_some(marks)
    };
    tightest_line(n, &marks).filter_map(with_images).map(|marks| completions_kept_by(turn, n, marks)).sum()
}
