//! `katas robot`, beyond the examples in the manual.

use crate::common::katas;

#[test]
fn the_robot_takes_negative_starts_and_prints_nothing_of_a_bad_program() {
    assert_eq!(katas("robot ra --start -5,-1,west l,a", "").out, "-6,0,W\n");
    let run = katas("robot --trace --map RAAX", "");
    run.fails_with("column 4");
    assert_eq!(run.out, "");
}
