//! A game at the cube, as a value: commands go in and replies come out.

pub mod command;

use std::time::Duration;

use crate::algorithm::{Algorithm, Metric};
use crate::cube::Cube;
use crate::model::moves::Move;
use crate::scramble::{Scramble, Scrambler};
use crate::session::command::Command;
use crate::solver::Solver;
use crate::state::facelets::Facelets;

/// A cube with undo, hints and a count of the player's moves. It reads no terminal and no clock.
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
    start: Position,
    done: Vec<Line>,
    undone: Vec<Line>,
    scrambler: Scrambler,
    plan: Plan,
}

/// What a [`Command`] did, or found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The line was blank.
    Nothing,
    /// Moves were played, or played again.
    #[non_exhaustive]
    Played {
        /// The moves.
        algorithm: Algorithm,
        /// Set if they turned a layer and left the cube solved.
        win: Option<Win>,
    },
    /// The cube is now what these moves make of the solved cube.
    Shuffled(Algorithm),
    /// The cube is now the solved cube.
    Reset,
    /// The line that got this reply was taken back.
    Undone(Box<Reply>),
    /// No line stands.
    NothingToUndo,
    /// No line has been undone since the last change.
    NothingToRedo,
    /// The replies to the lines that stand, oldest first.
    History(Vec<Reply>),
    /// The cube's stickers.
    State(Facelets),
    /// The next move of the plan.
    Hint(Move),
    /// All that is left of the plan.
    Solution(Algorithm),
    /// A hint or a solution was asked for, but none is needed.
    AlreadySolved,
    /// The player wants the commands explained.
    Help,
    /// The player wants to leave.
    Quit,
}

/// What it took to solve the cube, since the last shuffle or reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The player's quarter turns.
    pub moves: u64,
    /// The time on the caller's clock.
    pub time: Duration,
}

/// A line that changed the cube.
#[derive(Clone, Debug)]
struct Line {
    reply: Reply,
    after: Position,
}

#[derive(Clone, Copy, Debug, Default)]
struct Position {
    cube: Cube,
    moves: u64,
    moves_at_shuffle: u64,
    time_at_shuffle: Duration,
}

/// A solution that is kept while the player follows it. Solving afresh after each hint could
/// lead round in circles, since solutions are not the shortest.
#[derive(Clone, Debug, Default)]
struct Plan {
    from: Cube,
    solution: Algorithm,
}

impl Session {
    /// A session that starts from `cube`, and shuffles with `scrambler`.
    pub fn new(cube: Cube, scrambler: Scrambler) -> Self {
        let start = Position { cube, ..Position::default() };
        Self { start, done: Vec::new(), undone: Vec::new(), scrambler, plan: Plan::default() }
    }

    /// The cube as it stands.
    pub fn cube(&self) -> Cube {
        self.position().cube
    }

    /// The player's quarter turns. Shuffles and undone lines do not count.
    pub fn moves(&self) -> u64 {
        self.position().moves
    }

    /// Carries out `command`, which was given at `now`, measured from the start of the session.
    pub fn run(&mut self, command: Command, now: Duration) -> Reply {
        match command {
            Command::Play(algorithm) if algorithm.moves().is_empty() => Reply::Nothing,
            Command::Play(algorithm) => self.begin(self.played(algorithm, now)),
            Command::Shuffle => {
                let Scramble { cube, algorithm } = Scramble::of(self.scrambler.next_cube());
                self.begin(self.restarted(cube, Reply::Shuffled(algorithm), now))
            }
            Command::Reset => self.begin(self.restarted(Cube::SOLVED, Reply::Reset, now)),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(now),
            Command::History => {
                Reply::History(self.done.iter().map(|line| line.reply.clone()).collect())
            }
            Command::State => Reply::State(self.cube().facelets()),
            Command::Hint | Command::Solve => match self.plan.rest_for(self.cube()) {
                [] => Reply::AlreadySolved,
                [next, ..] if command == Command::Hint => Reply::Hint(*next),
                moves => Reply::Solution(moves.iter().copied().collect()),
            },
            Command::Help => Reply::Help,
            Command::Quit => Reply::Quit,
        }
    }

    fn position(&self) -> Position {
        self.done.last().map_or(self.start, |line| line.after)
    }

    fn played(&self, algorithm: Algorithm, now: Duration) -> Line {
        let quarter_turns = algorithm.count(Metric::QuarterTurn) as u64;
        let mut after = self.position();
        after.cube.apply(algorithm.moves());
        after.moves += quarter_turns;
        let win = (quarter_turns > 0 && after.cube.is_solved()).then(|| Win {
            moves: after.moves - after.moves_at_shuffle,
            time: now.saturating_sub(after.time_at_shuffle),
        });
        Line { reply: Reply::Played { algorithm, win }, after }
    }

    fn restarted(&self, cube: Cube, reply: Reply, now: Duration) -> Line {
        let moves = self.moves();
        Line {
            reply,
            after: Position { cube, moves, moves_at_shuffle: moves, time_at_shuffle: now },
        }
    }

    /// Records a new line, which leaves nothing to redo.
    fn begin(&mut self, line: Line) -> Reply {
        self.undone.clear();
        self.record(line)
    }

    fn record(&mut self, line: Line) -> Reply {
        let reply = line.reply.clone();
        self.done.push(line);
        reply
    }

    fn undo(&mut self) -> Reply {
        let Some(line) = self.done.pop() else { return Reply::NothingToUndo };
        let reply = Reply::Undone(Box::new(line.reply.clone()));
        self.undone.push(line);
        reply
    }

    fn redo(&mut self, now: Duration) -> Reply {
        let Some(Line { reply, after }) = self.undone.pop() else { return Reply::NothingToRedo };
        self.record(match reply {
            Reply::Played { algorithm, .. } => self.played(algorithm, now),
            reply => Line { reply, after },
        })
    }
}

impl Plan {
    /// The moves that are left from `cube`, planned anew if `cube` is not on the way.
    fn rest_for(&mut self, cube: Cube) -> &[Move] {
        let played = self.moves_played_to(cube).unwrap_or_else(|| {
            *self = Self { from: cube, solution: Solver::new().solve(&cube) };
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
