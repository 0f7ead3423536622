//! `katas bowling`.

mod card;
mod json;
mod live;
mod replies;
mod save;
mod stats;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use bowling_score::{Bowling, LiveGame, Row, Sheet, Stats};
use clap::ValueHint;
use save::SaveFile;

use crate::diagnostic::Diagnostic;
use crate::input::Input;
use crate::output::Output;

const USAGE: &str = "katas bowling [BALLS]... [--stats] [--json]
       katas bowling --file <PATH> [--stats] [--json]
       katas bowling --players <NAME,…> [--save <PATH>] [--json]
       katas bowling --resume <PATH> [--json]";

const EXAMPLES: &str = "Examples:
  katas bowling 10 5 5 9 0
  katas bowling X 7/ 9- X -8 8/ -6 X X X81
  katas bowling --players Ana,Bo --save season.txt
  echo 'Mina: XXXXXXXXXXXX' | katas bowling --stats

A file holds a game on each line, or is a spreadsheet's export with a header row.";

/// Score games of ten-pin bowling
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES, mut_arg("words", |words| {
    words.value_name("BALLS").help("Pin counts, or marks: X strike, / spare, - miss, F foul")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Keep score for these players, ball by ball
    #[arg(long, value_name = "NAME,…", value_parser = live::players)]
    #[arg(conflicts_with_all = ["words", "file", "stats"])]
    players: Option<LiveGame>,

    /// Add the players' game to this sheet, as each ball is typed
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, requires = "players")]
    #[arg(conflicts_with_all = ["words", "file", "stats"])]
    save: Option<PathBuf>,

    /// Go on with the last game in this sheet, and save it there
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["words", "file", "stats", "players", "save"])]
    resume: Option<PathBuf>,

    /// Print a row for each player, over complete games, instead of the cards
    #[arg(long)]
    stats: bool,

    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

/// Puts a space before balls that start with a hyphen, so that clap neither takes `-8` for a flag
/// nor drops `--`. No flag is spelt with only the letters that marks use.
pub fn shield_marks(mut args: Vec<OsString>) -> Vec<OsString> {
    if args.get(1).is_some_and(|command| command == "bowling") {
        for index in 2..args.len() {
            if let Some(word) = args[index].to_str()
                && word.starts_with('-')
                && has_only_letters_of_marks(word)
                && !["--file", "--save", "--resume"].iter().any(|flag| args[index - 1] == *flag)
            {
                args[index] = format!(" {word}").into();
            }
        }
    }
    args
}

fn has_only_letters_of_marks(word: &str) -> bool {
    // A letter is a ball on its own, or with the character after it.
    let is_ball = |text: Option<&str>| text.is_some_and(|text| text.parse::<Bowling>().is_ok());
    let mut letters = word.match_indices(char::is_alphabetic);
    letters.all(|(at, letter)| is_ball(Some(letter)) || is_ball(word.get(at..at + 2)))
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    if let Some(players) = &args.players {
        let file =
            args.save.as_deref().map(|path| SaveFile::new(path, players, out)).transpose()?;
        return live::run(players.clone(), file, args.json, out);
    }
    if let Some(path) = &args.resume {
        let file = SaveFile::resume(path, out)?;
        return live::run(file.game().clone(), Some(file), args.json, out);
    }
    let mut scorer = Scorer { args, out, stats: Stats::default(), any_row: false, any_card: false };
    if let Some(text) = args.input.arguments() {
        // Takes the shields off again.
        if let Some(row) = Row::from_line(&text.replace("  -", " -")) {
            scorer.take(&row, None)?;
        }
    } else {
        let lines = args.input.lines("a game on each line, such as Mina: X 7/ 9-", out)?;
        let mut sheet = Sheet::new(lines);
        for row in &mut sheet {
            match row {
                Ok(row) => scorer.take(&row, Some(row.line))?,
                Err(failure) => scorer.refuse(failure.refusal()?)?,
            }
        }
        if let Some(line) = sheet.header_without_names().filter(|_| args.stats) {
            let warning =
                Diagnostic::new("no column has names, so all games count as one player's");
            out.warning(
                warning.on_line(line).with_advice(["head that column Name, Player or Bowler"]),
            )?;
        }
        if let Some(line) = sheet.title_without_names().filter(|_| args.stats) {
            let warning =
                Diagnostic::new("games with no player's name count together, under any title");
            let help = "if a title is a player, put the name before each game: Ana Lee: X 7/ 9-";
            out.warning(warning.on_line(line).with_advice([help]))?;
        }
    }
    scorer.finish()
}

struct Scorer<'run> {
    args: &'run Args,
    out: &'run Output,
    stats: Stats,
    any_row: bool,
    any_card: bool,
}

impl Scorer<'_> {
    fn take(&mut self, row: &Row, line: Option<usize>) -> Result<()> {
        self.any_row = true;
        if let Some(warning) = &row.warning {
            self.out.warning(Diagnostic::new(warning).on_line(line))?;
        }
        let name = row.name.as_deref();
        match &row.game {
            Err(error) => self.refuse(replies::refusal(error, &row.text).on_line(line))?,
            // Its warning has said why it is empty.
            Ok(game) if game.turn_count() == 0 => {}
            Ok(game) if self.args.stats => self.stats.add(name, game),
            Ok(game) if self.args.json => self.out.json(&json::game(name, game, Some(row.line)))?,
            Ok(game) => {
                let gap = if std::mem::replace(&mut self.any_card, true) { "\n" } else { "" };
                self.out.line(format_args!("{gap}{}", card::Card { name, game }))?;
            }
        }
        Ok(())
    }

    fn refuse(&mut self, error: Diagnostic) -> Result<()> {
        self.any_row = true;
        self.out.error(self.args.input.advise(error))
    }

    fn finish(self) -> Result<()> {
        if !self.any_row {
            self.out.warning(Diagnostic::new("the input holds no games"))?;
        }
        if let count @ 1.. = self.stats.unfinished() {
            let games = if count == 1 { "game was" } else { "games were" };
            let warning = Diagnostic::new(format!("{count} unfinished {games} left out"));
            self.out.warning(warning.with_advice(["a line or a row holds one whole game"]))?;
        }
        if self.args.stats { stats::print(&self.stats, self.args.json, self.out) } else { Ok(()) }
    }
}
