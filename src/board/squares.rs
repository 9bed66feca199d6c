use super::{MAX_N, Marks, Square, has, whole_line};

/// A set of squares, such as the queens on a board. It iterates in reading order.
/// Collecting one panics at a square that lies off the widest board.
///
/// ```
/// use queenstep::{Square, Squares};
/// let queens: Squares = [Square::new(2, 0), Square::new(0, 1)].into_iter().collect();
/// assert_eq!(queens.iter().next(), Some(Square::new(0, 1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(into = "Vec<Square>"))]
pub struct Squares(#[cfg_attr(feature = "js", tsify(type = "Square[]"))] [u32; MAX_N as usize]);

impl Squares {
    /// Whether the set holds `square`.
    pub fn contains(&self, square: Square) -> bool {
        square.is_within(MAX_N) && has(self.row(square.row), square.col)
    }

    /// How many squares it holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The squares, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone {
        Iter { rows: &self.0, row: 0, left: self.0[0] }
    }

    pub(crate) fn row(&self, row: u8) -> u32 {
        self.0[usize::from(row % MAX_N)]
    }

    pub(crate) fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row % MAX_N)] |= 1 << square.col;
    }

    pub(crate) fn remove(&mut self, square: Square) {
        self.0[usize::from(square.row % MAX_N)] &= !(1 << square.col);
    }

    pub(crate) fn map(&self, change: &dyn Fn(Square) -> Square) -> Self {
        self.iter().map(change).collect()
    }

    /// The members that `keep` accepts.
    pub(crate) fn filter(&self, keep: &dyn Fn(Square) -> bool) -> Self {
        let mut kept = *self;
        self.iter().filter(|&square| !keep(square)).for_each(|square| kept.remove(square));
        kept
    }

    /// The members that attack `square`.
    pub fn attacking(&self, square: Square) -> Self {
        self.filter(&|queen| queen.attacks(square))
    }

    /// Whether these are `n` queens on a board `n` wide, of which none attacks another.
    pub fn is_solution(&self, n: u8) -> bool {
        let peaceful = |marks: Marks, queen: Square| {
            (queen.is_within(n) && marks.allows(queen)).then(|| marks.with(queen))
        };
        let marks = self.iter().try_fold(Marks::default(), peaceful);
        (1..=MAX_N).contains(&n) && marks.is_some_and(|marks| marks.rows == whole_line(n))
    }

    /// The first `most` pairs of members that attack each other.
    pub fn clashes(&self, most: usize) -> Vec<[Square; 2]> {
        let mut pairs = Vec::new();
        let mut rest = self.iter();
        while let Some(first) = rest.next() {
            for second in rest.clone() {
                if first.attacks(second) && pairs.len() < most {
                    pairs.push([first, second]);
                }
            }
        }
        pairs
    }
}

#[derive(Clone)]
struct Iter<'a> {
    rows: &'a [u32; MAX_N as usize],
    row: u8,
    left: u32,
}

impl Iterator for Iter<'_> {
    type Item = Square;

    #[inline(never)]
    fn next(&mut self) -> Option<Square> {
        while self.left == 0 {
            self.left = *self.rows.get(usize::from(self.row) + 1)?;
            self.row += 1;
        }
        let col = self.left.trailing_zeros() as u8;
        self.left &= self.left - 1;
        Some(Square::new(self.row, col))
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            assert!(square.is_within(MAX_N), "a square off the widest board cannot be in a set");
            set.insert(square);
        }
        set
    }
}

impl From<Squares> for Vec<Square> {
    fn from(squares: Squares) -> Self {
        squares.iter().collect()
    }
}
