//! The two ways to split a 128-bit vector: eight boards up to 16 wide, or four up to 32 wide.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{Pod, cast};
use wide::{u16x8, u32x4};

pub(crate) trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The size of one lane.
    const BYTES: usize;

    fn splat(mask: u32) -> Self;

    /// All ones in each lane that is zero.
    fn zero_lanes(self) -> Self;

    /// A bit for each pair of bytes that is all ones, so that one shuffle table serves both widths.
    #[inline(always)]
    fn pairs(self) -> u8 {
        cast::<_, u16x8>(self).to_bitmask() as u8
    }
}

macro_rules! lanes {
    ($vector:ty, $lane:ty) => {
        impl Lanes for $vector {
            const BYTES: usize = size_of::<$lane>();

            #[inline(always)]
            fn splat(mask: u32) -> Self {
                // wide's own splat becomes a loop of stores in a build for size.
                let half = u64::from(mask as $lane) * (u64::MAX / u64::from(<$lane>::MAX));
                cast([half, half])
            }

            #[inline(always)]
            fn zero_lanes(self) -> Self {
                self.simd_eq(Self::ZERO)
            }
        }
    };
}

lanes!(u16x8, u16);
lanes!(u32x4, u32);
