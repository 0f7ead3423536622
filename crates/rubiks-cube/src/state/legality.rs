//! Whether 54 stickers are a real cube.

use super::facelets::Facelets;
use super::illegal::{Cause, IllegalCube, Sighting, Slot, Tally, TurnedFace};
use crate::cube::Cube;
use crate::model::cubies::{CENTRES, CORNERS, Cubies, EDGES, Kind};
use crate::model::face::Face;

impl TryFrom<Facelets> for Cube {
    type Error = IllegalCube;

    fn try_from(facelets: Facelets) -> Result<Self, Self::Error> {
        check(&facelets).map_err(|cause| IllegalCube { cause, turned: turned_faces(facelets) })
    }
}

fn turned_faces(facelets: Facelets) -> Vec<TurnedFace> {
    let mends = |&face: &Face| facelets.turnings_of(face).iter().any(|it| assemble(it).is_ok());
    let faces = Face::ALL.into_iter().filter(mends);
    faces.map(|face| TurnedFace { face, centre: facelets.face(face)[4] }).collect()
}

pub fn check(facelets: &Facelets) -> Result<Cube, Cause> {
    let count = |colour| facelets.0.iter().filter(|&&sticker| sticker == colour).count();
    let mut tallies = Face::ALL.map(|colour| Tally { colour, count: count(colour) });
    tallies.sort_by_key(|tally| tally.count);
    match tallies {
        [Tally { count: 9, .. }, ..] => assemble(facelets),
        [short, .., over] => Err(miscount(facelets, over, short)),
    }
}

fn miscount(facelets: &Facelets, over: Tally, short: Tally) -> Cause {
    let is_over = |sticker: &usize| facelets.0[*sticker] == over.colour;
    let mistyped = (0..facelets.0.len()).filter(is_over).find(|&sticker| {
        let mut mended = *facelets;
        mended.0[sticker] = short.colour;
        assemble(&mended).is_ok()
    });
    let impossible = [&CORNERS, &EDGES]
        .into_iter()
        .find_map(|kind| place(facelets, kind, &mut Cubies::SOLVED.clone()).err());
    let suspect = impossible.and_then(|it| it.stickers().find(is_over).or(it.stickers().next()));
    Cause::Count { over, short, mistyped, suspect }
}

/// As [`check`], which gives a better cause where a colour's count is wrong.
pub fn assemble(facelets: &Facelets) -> Result<Cube, Cause> {
    let Some(solved) = solved_with_centres_of(facelets) else {
        let swapped = Facelets(facelets.0.map(Face::with_blue_for_yellow));
        let blue_opposite_white = solved_with_centres_of(&swapped).is_some();
        return Err(Cause::Centres { blue_opposite_white });
    };
    let mut cubies = solved.cubies;
    place(facelets, &CORNERS, &mut cubies)?;
    place(facelets, &EDGES, &mut cubies)?;
    if cubies.total_orientation(&CORNERS) != 0 {
        return Err(Cause::Twisted(misoriented_in_place(
            facelets,
            &CORNERS,
            &cubies,
            &solved.cubies,
        )));
    }
    if cubies.total_orientation(&EDGES) != 0 {
        return Err(Cause::Flipped(misoriented_in_place(
            facelets,
            &EDGES,
            &cubies,
            &solved.cubies,
        )));
    }
    // The centres take part: a slice turn is an odd permutation of them and of the edges.
    if cubies.has_odd_parity() {
        return Err(Cause::Parity);
    }
    Ok(Cube { cubies })
}

fn solved_with_centres_of(facelets: &Facelets) -> Option<Cube> {
    let mut cubies = Cubies::SOLVED;
    place(facelets, &CENTRES, &mut cubies).ok()?;
    Cube::solved_with_centres_of(&cubies)
}

fn place(facelets: &Facelets, kind: &'static Kind, cubies: &mut Cubies) -> Result<(), Cause> {
    for slot in 0..kind.slots.len() {
        let seen = Sighting::new(facelets, kind, slot);
        let Some(cubie) = kind.identify(seen.colours) else { return Err(Cause::NoSuchPiece(seen)) };
        if let Some(other) = cubies.of(kind).take(slot).position(|other| other.home == cubie.home) {
            return Err(Cause::Repeated(seen, Slot(kind.slots[other])));
        }
        cubies.set(kind, slot, cubie);
    }
    Ok(())
}

/// On a scrambled cube any piece could be the turned one. It is named only where the others of
/// its kind are all solved.
fn misoriented_in_place(
    facelets: &Facelets,
    kind: &'static Kind,
    cubies: &Cubies,
    solved: &Cubies,
) -> Option<Sighting> {
    let mut unsolved =
        (0..kind.slots.len()).filter(|&slot| cubies.get(kind, slot) != solved.get(kind, slot));
    let slot = unsolved.next()?;
    unsolved.next().is_none().then(|| Sighting::new(facelets, kind, slot))
}
