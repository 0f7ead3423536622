//! The baseline: one dependent shuffle for each move, as the fastest C++ kernels do it.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};
use kewb::CubieCube;

/// Edges in the first 16 bytes and corners in the rest; the piece in the low half of each byte,
/// and its turn in the high half.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Packed([u8; 32]);

impl From<CubieCube> for Packed {
    fn from(cube: CubieCube) -> Self {
        Self(std::array::from_fn(|byte| match byte {
            0..12 => cube.ep[byte] as u8 | cube.eo[byte] << 4,
            16..24 => cube.cp[byte - 16] as u8 | cube.co[byte - 16] << 4,
            _ => byte as u8 % 16,
        }))
    }
}

/// What each face turn does.
pub struct OneChain([Packed; 18]);

impl OneChain {
    pub fn new(face_turns: &[kewb::Move]) -> Self {
        let mut table = [CubieCube::default().into(); 18];
        for &turn in face_turns {
            table[turn as usize] = CubieCube::default().apply_move(turn).into();
        }
        Self(table)
    }

    pub fn apply(&self, moves: &[kewb::Move]) -> Packed {
        dispatch!(Level::new(), simd => self.play(simd, moves))
    }

    #[inline(always)]
    fn play<S: Simd>(&self, simd: S, moves: &[kewb::Move]) -> Packed {
        let full_turns = u8x32::from_fn(simd, |byte| if byte < 16 { 0x20 } else { 0x30 });
        let mut cube = u8x32::simd_from(simd, Packed::from(CubieCube::default()).0);
        for &turn in moves {
            let change = u8x32::simd_from(simd, self.0[turn as usize].0);
            cube = cube.swizzle_dyn_within_blocks(change & 0x0f) + (change & 0xf0);
            cube = cube.min(cube - full_turns);
        }
        Packed(cube.into())
    }
}
