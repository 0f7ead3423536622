//! A game at the cube, as a value: commands go in and replies come out.

pub mod command;
pub mod guide;
mod history;
pub mod reply;

use std::mem;
use std::time::Duration;

use command::Command;
use history::{History, Line, Position, Restart};
use reply::{Reply, Win};

use crate::algorithm::{Algorithm, Metric};
use crate::cube::Cube;
use crate::model::moves::Move;
use crate::scramble::{Scramble, Scrambler};
use crate::solver::solve::solve_knowing;

/// A cube with undo, hints and a count of the player's moves. It reads no terminal and no clock.
///
/// It keeps the last 10 million moves for undo and history, and forgets older lines.
///
/// ```
/// use std::time::Duration;
/// use rubiks_cube::{Reply, Scrambler, Session};
///
/// let mut session = Session::new("R2".parse()?, Scrambler::from_seed(1));
/// let reply = session.run("R R".parse()?, Duration::from_secs(3));
/// assert!(matches!(reply, Reply::Played { win: Some(_), .. }));
/// assert_eq!(session.moves(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    position: Position,
    first_scramble: Algorithm,
    done: History,
    undone: History,
    scrambler: Scrambler,
    plan: Plan,
}

impl Session {
    /// A session that starts from `cube`, and shuffles with `scrambler`.
    pub fn new(cube: Cube, scrambler: Scrambler) -> Self {
        Self {
            position: Position { cube, ..Position::default() },
            first_scramble: Algorithm::default(),
            done: History::default(),
            undone: History::default(),
            scrambler,
            plan: Plan::default(),
        }
    }

    /// Says what made the first cube, so that no plan is longer than taking that back too.
    #[must_use]
    pub fn scrambled_by(self, first_scramble: Algorithm) -> Self {
        Self { first_scramble, ..self }
    }

    /// The cube as it stands.
    pub fn cube(&self) -> Cube {
        self.position.cube
    }

    /// The player's quarter turns. Shuffles and undone lines do not count.
    pub fn moves(&self) -> u64 {
        self.position.moves
    }

    /// The replies to the lines that stand and are not forgotten, oldest first.
    pub fn history(&self) -> impl Iterator<Item = Reply> {
        self.done.replies()
    }

    /// How many lines came before those of the history.
    pub fn lines_forgotten(&self) -> u64 {
        self.done.forgotten
    }

    /// Carries out `command`, which was given at `now`, measured from the start of the session.
    pub fn run(&mut self, command: Command, now: Duration) -> Reply {
        match command {
            Command::Play(algorithm) if algorithm.is_empty() => Reply::Nothing,
            Command::Play(algorithm) => self.begin(Line::Played(algorithm, None), now),
            Command::Shuffle => {
                let Scramble { cube, algorithm } = Scramble::of(self.scrambler.next_cube());
                self.restart(cube, Reply::Shuffled(algorithm), now)
            }
            Command::Reset => self.restart(Cube::SOLVED, Reply::Reset, now),
            Command::Load(cube) => self.restart(cube, Reply::Loaded(cube.facelets()), now),
            Command::Show => Reply::Show,
            Command::Undo => self.done.pop().map_or(Reply::NothingToUndo, |line| self.undo(line)),
            Command::Redo => {
                self.undone.pop().map_or(Reply::NothingToRedo, |line| self.play(line, now))
            }
            Command::History => Reply::History,
            Command::State => Reply::State(self.cube().facelets()),
            Command::Hint | Command::Solve => {
                match self.plan.rest_for(self.cube(), self.scramble().as_ref()) {
                    [] => Reply::AlreadySolved,
                    [next, ..] if command == Command::Hint => Reply::Hint(*next),
                    moves => Reply::Solution(moves.to_vec().into()),
                }
            }
            Command::Help => Reply::Help,
            Command::Quit => Reply::Quit,
        }
    }

    /// The moves since the cube was last solved, if they are known.
    fn scramble(&self) -> Option<Algorithm> {
        let mut moves = self.done.moves_backwards(self.first_scramble.moves());
        let mut cube = self.cube();
        let mut backwards = Vec::new();
        while !cube.is_solved() {
            let turn = moves.next()?;
            cube.turn(turn.inverse());
            backwards.push(turn);
        }
        Some(backwards.into_iter().rev().collect())
    }

    fn restart(&mut self, cube: Cube, reply: Reply, now: Duration) -> Reply {
        let moves = self.moves();
        let other_side = Position { cube, moves, moves_at_restart: moves, time_at_restart: now };
        self.begin(Line::Restarted(Box::new(Restart { reply, other_side })), now)
    }

    /// Plays a new line, which leaves nothing to redo.
    fn begin(&mut self, line: Line, now: Duration) -> Reply {
        self.undone = History::default();
        self.play(line, now)
    }

    fn play(&mut self, mut line: Line, now: Duration) -> Reply {
        let position = &mut self.position;
        match &mut line {
            Line::Played(algorithm, win) => {
                let quarter_turns = quarter_turns(algorithm);
                position.cube.apply(algorithm.moves());
                position.moves += quarter_turns;
                *win = (quarter_turns > 0 && position.cube.is_solved()).then(|| Win {
                    moves: position.moves - position.moves_at_restart,
                    time: now.saturating_sub(position.time_at_restart),
                });
            }
            Line::Restarted(restart) => mem::swap(position, &mut restart.other_side),
        }
        let reply = line.reply();
        self.done.push(line);
        reply
    }

    fn undo(&mut self, mut line: Line) -> Reply {
        let position = &mut self.position;
        match &mut line {
            Line::Played(algorithm, _) => {
                position.cube = position.cube * Cube::from(&*algorithm).inverse();
                position.moves -= quarter_turns(algorithm);
            }
            Line::Restarted(restart) => mem::swap(position, &mut restart.other_side),
        }
        let reply = Reply::Undone(Box::new(line.reply()));
        self.undone.push(line);
        reply
    }
}

fn quarter_turns(algorithm: &Algorithm) -> u64 {
    algorithm.count(Metric::QuarterTurn) as u64
}

/// A solution that is kept while the player follows it. Solving afresh after each hint could
/// lead round in circles, since solutions are not the shortest.
#[derive(Clone, Debug, Default)]
struct Plan {
    from: Cube,
    solution: Algorithm,
}

impl Plan {
    /// The moves that are left from `cube`. They are planned anew if `cube` is not on the way, or
    /// if taking back its `scramble` is shorter.
    fn rest_for(&mut self, cube: Cube, scramble: Option<&Algorithm>) -> &[Move] {
        let way_back = scramble.map_or(usize::MAX, |moves| moves.in_face_turns().len());
        let played =
            self.moves_played_to(cube).filter(|played| self.solution.len() - played <= way_back);
        let played = played.unwrap_or_else(|| {
            *self = Self { from: cube, solution: solve_knowing(&cube, scramble) };
            0
        });
        &self.solution.moves()[played..]
    }

    fn moves_played_to(&self, cube: Cube) -> Option<usize> {
        let mut on_the_way = self.from;
        self.solution.moves().iter().position(|&turn| {
            let reached = on_the_way == cube;
            on_the_way.turn(turn);
            reached
        })
    }
}
