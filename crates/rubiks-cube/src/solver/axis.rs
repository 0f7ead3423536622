//! The cube seen along each of its axes. Phase 1 favours the up-down axis, so a cube that is hard
//! held one way is often easy held another.

use crate::cube::Cube;
use crate::model::moves::{Amount, Layer, Move};

/// A way of holding the cube that makes one of its axes the up-down axis.
#[derive(Clone, Copy)]
pub struct Axis {
    rotation: Option<Layer>,
}

impl Axis {
    pub const ALL: [Self; 3] = [
        Self { rotation: None },
        Self { rotation: Some(Layer::X) },
        Self { rotation: Some(Layer::Z) },
    ];

    /// The cube rotated, with its colours renamed to bring the centres home again.
    pub fn view(self, cube: &Cube) -> Cube {
        let Some(layer) = self.rotation else { return *cube };
        let mut view = cube.preceded_by(Move::new(layer, Amount::Anticlockwise));
        view.turn(Move::new(layer, Amount::Clockwise));
        view
    }

    /// The face turn that `turn` in this view is on the cube itself.
    pub const fn real_move(self, turn: Move) -> Move {
        let Some(rotation) = self.rotation else { return turn };
        Move::of_face(turn.layer().face().before_turn(rotation.face()), turn.amount())
    }
}
