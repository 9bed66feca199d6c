//! Sixteen boards at a time, one byte each.

use bytemuck::cast;
use wide::{u8x16, u16x8};

use super::Lanes;
use super::piles::VECTOR;
use crate::board::bits;

pub(super) const BATCH: usize = 256;
const PILE: usize = 2 * BATCH;

#[inline(always)]
pub(super) fn splat(byte: u8) -> u8x16 {
    cast(<u16x8 as Lanes>::splat(u32::from(byte) * 0x101))
}

/// Bit tricks by table. The tables are values, since a browser builds a vector constant anew at each use.
#[derive(Clone, Copy)]
pub(super) struct Nibbles {
    mask: u8x16,
    /// The set bits of each nibble, times 16.
    counts: u8x16,
    /// The place of a lone bit in the low nibble, and in the high one.
    places: [u8x16; 2],
}

impl Nibbles {
    pub const NEW: Self = Self {
        mask: u8x16::splat(15),
        counts: u8x16::new([0, 16, 16, 32, 16, 32, 32, 48, 16, 32, 32, 48, 32, 48, 48, 64]),
        places: [
            u8x16::new([0, 0, 1, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0]),
            u8x16::new([0, 4, 5, 0, 6, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0]),
        ],
    };

    #[inline(always)]
    pub fn low(&self, bytes: u8x16) -> u8x16 {
        bytes & self.mask
    }

    #[inline(always)]
    fn look_up(&self, [low, high]: [u8x16; 2], bytes: u8x16) -> u8x16 {
        low.shuffle(self.low(bytes)) + high.shuffle(self.low(cast(cast::<_, u16x8>(bytes) >> 4)))
    }

    /// The set bits in each pair of bytes, times 16.
    #[inline(always)]
    pub fn count(&self, low: u8x16, high: u8x16) -> u8x16 {
        self.look_up([self.counts; 2], low) + self.look_up([self.counts; 2], high)
    }

    /// The place of the one bit that is set in each byte.
    #[inline(always)]
    pub fn place(&self, bytes: u8x16) -> u8x16 {
        self.look_up(self.places, bytes)
    }
}

/// Three bytes of every board in a pile, as parallel arrays. A store may run one vector past the last.
#[derive(Clone)]
#[repr(align(16))]
pub(super) struct Shelf([[u8; PILE + VECTOR]; 3]);

impl Shelf {
    pub const EMPTY: Self = Self([[0; _]; _]);

    #[inline(always)]
    fn vector(&mut self, at: usize, array: usize) -> &mut [u8; VECTOR] {
        // `at` is below PILE already; the remainder lets the compiler drop its bounds checks.
        self.0[array][at % PILE..].first_chunk_mut().unwrap()
    }

    #[inline(always)]
    pub fn load(&mut self, at: usize) -> [u8x16; 3] {
        [cast(*self.vector(at, 0)), cast(*self.vector(at, 1)), cast(*self.vector(at, 2))]
    }

    #[inline(always)]
    pub fn store(&mut self, at: usize, vectors: [u8x16; 3]) {
        *self.vector(at, 0) = cast(vectors[0]);
        *self.vector(at, 1) = cast(vectors[1]);
        *self.vector(at, 2) = cast(vectors[2]);
    }
}

/// Closes up the boards of a pile.
pub(super) struct Squeezer {
    /// For each set of eight bytes to keep, their places.
    halves: [u64; 256],
    /// For each count from 0 to 8, the shuffle that moves a vector up by so many bytes.
    slides: [u8x16; 9],
}

impl Squeezer {
    pub fn new() -> Box<Self> {
        let mut squeezer = Box::new(Self { halves: [0; _], slides: [u8x16::ZERO; _] });
        for (keep, half) in squeezer.halves.iter_mut().enumerate() {
            let mut places = [0; 8];
            places.iter_mut().zip(bits(keep as u32)).for_each(|(slot, place)| *slot = place);
            *half = u64::from_ne_bytes(places);
        }
        for (by, slide) in (0..).zip(&mut squeezer.slides) {
            *slide = u8x16::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) - splat(by);
        }
        squeezer
    }

    /// How to move the 16 boards at `from` to `to`, less those marked in `discard`.
    #[inline(always)]
    pub fn plan(&self, from: usize, to: usize, discard: u8x16) -> Squeeze {
        const EIGHTS: u64 = u64::from_ne_bytes([8; 8]);
        let keep = discard.to_bitmask() as usize ^ 0xffff;
        let (low, high) = (keep as u8, (keep >> 8) as u8);
        let front: u8x16 = cast([self.halves[usize::from(low)], 0]);
        let back: u8x16 = cast([self.halves[usize::from(high)] | EIGHTS, 0]);
        let shuffle = front | back.shuffle_zeroing(self.slides[low.count_ones() as usize]);
        Squeeze { from, to, shuffle, end: to + keep.count_ones() as usize }
    }
}

pub(super) struct Squeeze {
    from: usize,
    to: usize,
    shuffle: u8x16,
    /// The place after the last board that is kept.
    pub end: usize,
}

impl Squeeze {
    /// Also gives the boards as they were, which saves loading them twice.
    #[inline(always)]
    pub fn apply(&self, shelf: &mut Shelf) -> [u8x16; 3] {
        let ([first, second, third], shuffle) = (shelf.load(self.from), self.shuffle);
        shelf.store(self.to, [first.shuffle(shuffle), second.shuffle(shuffle), third.shuffle(shuffle)]);
        [first, second, third]
    }
}
