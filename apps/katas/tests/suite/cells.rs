//! Each library parts a table by itself, so both face the same cases here.

use serde_json::json;

use crate::common::katas;

#[test]
fn games_and_cubes_follow_one_rule_for_quotes() {
    // `@` is a game or a cube, and each row has three cells.
    for (rows, lines_read, refusal) in [
        ("A,@,\"\nnote\n\"\nB,@,", json!([2, 5]), ""),
        ("A,@,\"\n\"\nB,@,", json!([4]), "ditto"),
        ("\"\nA\n\",@,\"a \"\"b\"\",\nc\"", json!([2]), ""),
        ("A,@,\",\"\nB,@,\"oops\nC,@,", json!([2, 3, 4]), ""),
        ("A,@,\"oops\nB,@,\"fine,\nthanks\"", json!([2, 3]), ""),
        ("\"A\" Lee,@,5\"", json!([2]), ""),
        ("A,@,\n\u{feff}\"Name\",%,Note\nB,@,", json!([2, 4]), ""),
        ("A,@,\"\nB,@,\"\nC,@,", json!([4]), "ditto"),
        ("A,@,\"\n\",@,x\nC,@,", json!([4]), "ditto"),
        ("\",@,\n\",@,", json!([]), "ditto"),
        ("\",@,\"", json!([]), "ditto"),
        ("A,@,\"oops\nB,@,6 ft 2\"\nC,@,", json!([4]), "take the quotes out"),
    ] {
        for (args, heading, cell) in
            [("bowling --json", "Frames", "X 7/"), ("cube info --each --json", "Alg", "R U")]
        {
            for separator in [",", ";", "\t"] {
                let file =
                    format!("Name,%,Note\n{rows}\n").replace('%', heading).replace('@', cell);
                let run = katas(args, file.replace(',', separator));
                let is_as_wanted =
                    run.err.contains(refusal) && run.err.is_empty() == refusal.is_empty();
                assert!(is_as_wanted && run.column("line") == lines_read, "{file}: {run:?}");
            }
        }
    }
}
