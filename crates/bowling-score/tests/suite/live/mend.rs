//! `fix`, `add`, `drop`, `rename` and `undo`, in a live game and in its sheet.

use bowling_score::{Change, LiveReply, Mark, SavedGame};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::common::{self, played, sheet};

#[test]
fn a_fix_takes_balls_as_the_prompt_does_and_keeps_the_other_frames_fouls() {
    for (balls, frame) in [
        ("x", "X"),
        ("10", "X"),
        ("7, 3", "7/"),
        ("|81", "81"),
        ("81", "81"),
        ("-8", "-8"),
        ("S8 F", "S8F"),
    ] {
        let live = played("Ana", &format!("F9 1- 3F F; FIX  ana 2 {balls} "));
        assert_eq!(sheet(&live), [format!("Ana: F9 {frame} 3F F")]);
    }
}

#[test]
fn a_fix_takes_the_balls_that_its_advice_gives_for_any_short_word() {
    let before = played("Ana", &"X".repeat(12));
    let mut words = vec![String::new()];
    let mut advised = 0;
    for _ in 0..4 {
        words = words
            .iter()
            .flat_map(|it| "X/-0468".chars().map(move |c| format!("{it}{c}")))
            .collect();
        for frame in [1, 2, 10] {
            let fix = |balls: &str| before.clone().run(&format!("fix Ana {frame} {balls}"));
            for word in &words {
                let help = fix(word).err().and_then(|error| error.help()).unwrap_or_default();
                if let Some((_, balls)) = help.split_once(", write ") {
                    assert!(fix(balls).is_ok(), "frame {frame}, {word}: {help}");
                    advised += 1;
                }
            }
        }
    }
    assert!(advised > 0);
}

#[test]
fn a_refused_command_says_what_is_wrong_and_where_and_changes_nothing() {
    let before = played("Ana,Bo", "X 7/ 9- 3");
    for (line, blamed, words) in [
        ("fix", "fix", "type fix Ana 3 7/"),
        ("fix Bo 1", "Bo 1", "needs a name, a frame and its balls"),
        ("fix Bo 2 |", "|", "needs a name, a frame and its balls"),
        ("fix Cy 1 X", "Cy", "the players are Ana, Bo"),
        ("fix Ana 0 X", "0", "not a frame from 1 to 10"),
        ("fix Ana frame 1 X", "frame", "type fix Ana 3 7/"),
        ("fix Ana 3 X", "3", "Ana has not begun frame 3"),
        ("fix Ana 1 7", "7", "leaves frame 1 unfinished"),
        ("fix Ana 2 6-4", "6-4", "write 6 4"),
        ("fix Ana 1 X-X", "X-X", "more than one frame"),
        ("fix Ana 1 6-4 9", "6-4", "hyphens"),
        ("fix Ana 1 X|X", "X|X", "more than one frame"),
        ("fix Ana 2 7 8", "8", "in frame 2, ball 2 is more pins"),
        ("fix Ana 2 89", "9", "in frame 2, ball 2 is more pins"),
        (" add", "add", "needs a name"),
        ("add ANA", "ANA", "Ana is playing already"),
        ("add Cy, Di", "Cy, Di", "one player at a time"),
        ("add C\ny", "C\ny", "control character"),
        ("add Cy", "Cy", "Bo is in the middle of frame 2"),
        ("drop", "drop", "the players are Ana, Bo"),
        ("drop Bo 2", "Bo 2", "no such player"),
        ("rename", "rename", "rename Ana to Ana Jr"),
        ("rename Bo Cy", "Bo Cy", "rename Bo to Cy"),
        ("rename Bo to", "Bo to", "the word to and a new name"),
        ("rename Cy to Di", "Cy", "the players are Ana, Bo"),
        ("rename Bo to ana", "ana", "Ana is playing already"),
        ("rename Bo to Bo", "Bo", "Bo is playing already"),
        ("rename Bo to Cy, Di", "Cy, Di", "one player at a time"),
        ("new", "new", "command: the commands are fix, add, drop, rename, undo, help and Q"),
        ("Back 2", "Back", "neither a ball nor a command"),
        ("undo 2", "undo 2", "takes nothing after it: the commands are"),
        ("Ana: 7", "A", "is not a mark"),
        ("K", "K", "is not a mark"),
        ("fx2f K", "K", "is not a mark"),
    ] {
        let mut live = before.clone();
        let error = live.run(line).unwrap_err();
        let said = format!("{error}: {}", error.help().unwrap_or_default());
        assert!(said.contains(words) && live == before, "{line}: {said}");
        assert_eq!(&line[error.span()], blamed);
    }
}

#[test]
fn a_rename_without_its_to_is_offered_with_the_players_own_words() {
    for (line, names) in [
        ("rename Cy Cyrus", ["Cy Lee", "Cyrus"]),
        ("rename cy lee Cyrus Lee", ["Cyrus Lee", "Cy"]),
        ("rename Cy", ["Cy Lee", "Cy Jr"]),
        ("rename Cy to", ["Cy Lee", "Cy Jr"]),
    ] {
        let mut live = played("Cy Lee,Cy", "");
        let help = live.run(line).unwrap_err().help().unwrap();
        live.run(help.strip_prefix("for example, ").unwrap()).unwrap();
        assert_eq!(Vec::from_iter(live.players().iter().map(|it| &it.name)), names);
    }
}

#[test]
fn of_two_names_that_fit_the_one_that_makes_sense_is_meant() {
    let fixed = |line| played("Ana,Ana 2", "XX XX XX").run(line);
    let fix = |player, frame| Ok(LiveReply::Changed(Change::Fix { player, frame }));
    assert_eq!(fixed("fix Ana 2 X"), fix(0, 2));
    assert_eq!(fixed("fix Ana 2 1 X"), fix(1, 1));
    assert_eq!(fixed("fix Ana 2 1 4"), fix(0, 2));
    let error = fixed("fix Ana 2 3 4").unwrap_err();
    assert_eq!(error.to_string(), "this could be meant for Ana or for Ana 2");
    assert_eq!([fixed("fix Ana 2 |3 4"), fixed("fix Ana 2 3 |4")], [fix(0, 2), fix(1, 3)]);
    assert!(played("José  Jr", "X").run("fix JOSE\u{301}  jr 1 7/").is_ok());
}

#[test]
fn the_to_of_a_rename_is_the_one_after_a_players_name() {
    for (names, line, player, name) in [
        ("Ana,Bo", "RENAME bo TO BO", 1, "BO"),
        ("Ana,Bo", "rename Ana to Back to Back", 0, "Back to Back"),
        ("Al,Back to Back", "rename back to back to Bo", 1, "Bo"),
        ("Ana,Ana Lee", "rename Ana Lee to Lee", 1, "Lee"),
        ("to,Bo", "rename to to to to", 0, "to to"),
    ] {
        let before = played(names, "7");
        let mut live = before.clone();
        assert_eq!(live.run(line), Ok(LiveReply::Changed(Change::Rename(player))));
        assert_eq!(live.players()[player].name, name);
        assert_eq!(
            (live.run("undo"), live),
            (Ok(LiveReply::ChangeUndone(Change::Rename(player))), before)
        );
    }
    let error = played("Al,Al to Bo", "").run("rename Al to Bo to Cy").unwrap_err();
    assert_eq!(error.to_string(), "this could rename Al or Al to Bo");
}

#[test]
fn the_method_undo_stops_at_a_command() {
    let mut live = played("Ana", "X;fix Ana 1 7/;3");
    assert_eq!([live.undo(), live.undo()], [Some(Mark::Pins(3)), None]);
    assert_eq!(live.run("undo"), Ok(LiveReply::ChangeUndone(Change::Fix { player: 0, frame: 1 })));
    assert_eq!(live.undo(), Some(Mark::Strike));
}

/// A plain model of a player, which shares nothing with the crate.
#[derive(Clone)]
struct Bowler {
    name: &'static str,
    frames: Vec<Vec<u8>>,
}

fn is_finished(frame: &[u8], index: usize) -> bool {
    match frame {
        [first, second] if index == 9 => first + second < 10,
        _ => frame.len() >= 2 || (frame == [10] && index < 9),
    }
}

impl Bowler {
    fn finished(&self) -> usize {
        self.frames.iter().enumerate().filter(|(index, it)| is_finished(it, *index)).count()
    }

    fn roll(&mut self, rng: &mut ChaCha8Rng) -> u8 {
        if self.finished() == self.frames.len() {
            self.frames.push(Vec::new());
        }
        let frame = self.frames.last_mut().unwrap();
        let standing = match frame[..] {
            [last] | [10, last] if last < 10 => 10 - last,
            _ => 10,
        };
        frame.push(if rng.random() { standing } else { rng.random_range(0..=standing) });
        frame[frame.len() - 1]
    }
}

/// A random line, and the bowlers that it leaves if it is to be taken.
fn random_line(bowlers: &[Bowler], rng: &mut ChaCha8Rng) -> (String, Option<Vec<Bowler>>) {
    let mut next = bowlers.to_vec();
    let name = *["Ana", "Bo", "Cy Lee", "#4"].choose(rng).unwrap();
    let named = bowlers.iter().position(|bowler| bowler.name == name);
    let (line, is_taken) = match rng.random_range(0..16) {
        0 => {
            next.push(Bowler { name, frames: Vec::new() });
            let is_between_frames = bowlers.iter().all(|it| it.finished() == it.frames.len());
            (format!("add {name}"), named.is_none() && is_between_frames)
        }
        1 if rng.random() => {
            let dropped = named.map(|index| next.remove(index));
            (
                format!("drop {name}"),
                dropped.is_some_and(|it| it.finished() < 10) && !next.is_empty(),
            )
        }
        2..5 => {
            let index = rng.random_range(0..10);
            let mut balls = common::random_frames(rng).swap_remove(index);
            balls.truncate(rng.random_range(1..6));
            let words = Vec::from_iter(balls.iter().map(u8::to_string)).join(" ");
            let begun = named.map_or(0, |named| bowlers[named].frames.len());
            let is_taken = index + 1 == begun || (index < begun && is_finished(&balls, index));
            if is_taken {
                next[named.unwrap()].frames[index] = balls;
            }
            (format!("fix {} {} {words}", name.to_uppercase(), index + 1), is_taken)
        }
        5 => {
            let old = rng.random_range(0..bowlers.len());
            next[old].name = name;
            (format!("rename {} to {name}", bowlers[old].name), named.is_none())
        }
        _ => match next.iter_mut().min_by_key(|it| it.finished()).unwrap() {
            up if up.finished() == 10 => ("0".to_owned(), false),
            up => (up.roll(rng).to_string(), true),
        },
    };
    (line, is_taken.then_some(next))
}

/// The game's lines in a plain model of the sheet: a name or none, and a comment or none.
type Lines = Vec<(&'static str, &'static str)>;

fn follow(lines: &mut Lines, was: &[Bowler], now: &[Bowler]) {
    let place = |lines: &Lines, name| lines.iter().position(|line| line.0 == name);
    for gone in was.iter().filter(|old| now.iter().all(|new| new.name != old.name)) {
        let place = place(lines, gone.name).unwrap();
        let renamed = now.iter().find(|new| was.iter().all(|old| old.name != new.name));
        lines[place].0 = renamed.map_or("", |renamed| renamed.name);
    }
    if let Some(new) = now.iter().position(|new| place(lines, new.name).is_none()) {
        let before_next = now.get(new + 1).and_then(|next| place(lines, next.name));
        let place = before_next.unwrap_or_else(|| place(lines, now[new - 1].name).unwrap() + 1);
        lines.insert(place, (now[new].name, ""));
    }
    lines.retain(|line| *line != ("", ""));
}

#[test]
fn random_balls_commands_and_undos_agree_with_a_plain_model_and_so_does_the_sheet() {
    const ABOVE: &str = "# Friday\nAna: X\nBo:\n\n";
    const BELOW: &str = "\nDi: 9\n";
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut endings = 0;
    for _ in 0..40 {
        let start = format!("{ABOVE}Ana: X # early\n# between\nBo: # late\n");
        let mut lines: Lines = vec![("Ana", "# early"), ("", "# between"), ("Bo", "# late")];
        let mut bowlers = vec![
            Bowler { name: "Ana", frames: vec![vec![10]] },
            Bowler { name: "Bo", frames: Vec::new() },
        ];
        let mut saved = SavedGame::last_in(&start).unwrap();
        let (mut live, mut text, mut earlier) = (saved.game().clone(), start + BELOW, Vec::new());
        // Each state that the game has come through, with its lines then.
        let mut states = vec![(live.players().to_vec(), lines.clone())];
        for _ in 0..200 {
            let was = bowlers.clone();
            if rng.random_ratio(1, 4) {
                assert_eq!(live.run("undo") == Ok(LiveReply::NothingToUndo), earlier.is_empty());
                bowlers = earlier.pop().unwrap_or(bowlers);
            } else {
                let (line, next) = random_line(&bowlers, &mut rng);
                assert_eq!(live.run(&line).is_ok(), next.is_some(), "{line}\n{text}");
                earlier.extend(next.map(|next| std::mem::replace(&mut bowlers, next)));
            }
            let games = live.players().iter().map(|it| (&*it.name, it.game.rolls().to_vec()));
            assert!(games.eq(bowlers.iter().map(|it| (it.name, it.frames.concat()))), "{text}");
            endings += usize::from(live.turn().is_none());

            match states.iter().position(|(players, _)| players == live.players()) {
                Some(earlier) => lines = states.split_off(earlier).remove(0).1,
                None => follow(&mut lines, &was, &bowlers),
            }
            states.push((live.players().to_vec(), lines.clone()));
            let written = String::from_iter(lines.iter().map(|&(name, comment)| {
                let player = live.players().iter().find(|player| player.name == name);
                let game = player.map(ToString::to_string).unwrap_or_default();
                format!("{} {comment}", game.trim()).trim().to_owned() + "\n"
            }));
            saved = saved.update(&text, &live).unwrap();
            text = saved.sheet().to_owned();
            assert_eq!(text, format!("{ABOVE}{written}{BELOW}"));
        }
    }
    assert!(endings > 100, "{endings}");
}
