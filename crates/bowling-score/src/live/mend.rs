//! `fix`, `add`, `drop` and `rename`: the rules of each.

use super::LiveGame;
use super::player::Player;
use crate::ball::Ball;
use crate::change::{Change, ChangeError};
use crate::frame::FRAMES;
use crate::game::Bowling;
use crate::name::{NameKey, Origin, PlayersErrorKind, checked_name};

/// Each of these changes nothing if it gives an error.
impl LiveGame {
    /// Replaces a frame, from 1, of `player`. The later ones stay.
    ///
    /// # Errors
    ///
    /// The frame is not begun, or `balls` are not one frame. Only the last may stay unfinished.
    pub fn fix(
        &mut self,
        player: usize,
        frame: usize,
        balls: &[Ball],
    ) -> Result<Change, ChangeError> {
        let mut game = self.game_before(player, frame)?;
        if balls.is_empty() {
            return Err(ChangeError::NoBalls);
        }
        for &ball in balls {
            if game.is_complete() || game.current_frame().number != frame {
                return Err(ChangeError::MoreThanAFrame);
            }
            game.bowl(ball)?;
        }
        let Player { name, game: old } = self.player(player)?;
        if game.is_in_mid_frame() && frame < old.frames().count() {
            return Err(ChangeError::LessThanAFrame { name: name.clone(), frame });
        }
        for ball in old.frames().skip(frame).flat_map(|later| later.balls()) {
            game.bowl(ball)?;
        }
        Ok(self.make(Change::Fix { player, frame }, |players| players[player].game = game))
    }

    /// Puts a player last in the order, who then catches up.
    ///
    /// # Errors
    ///
    /// [`new`](Self::new) would refuse the name, or a frame is half bowled.
    pub fn add(&mut self, name: &str) -> Result<Change, ChangeError> {
        let newcomer = Player::new(self.free_name(name, None)?, Bowling::new());
        if let Some(Player { name, game }) =
            self.players().iter().find(|it| it.game.is_in_mid_frame())
        {
            let frame = game.current_frame().number;
            return Err(ChangeError::HalfBowled { name: name.clone(), frame });
        }
        Ok(self.make(Change::Add(self.players().len()), |players| players.push(newcomer)))
    }

    /// Takes a player out.
    ///
    /// # Errors
    ///
    /// There is no such player or no other, or their game is complete.
    pub fn drop(&mut self, player: usize) -> Result<Change, ChangeError> {
        let Player { name, game } = self.player(player)?;
        if self.players().len() == 1 {
            return Err(ChangeError::OnlyPlayer { name: name.clone() });
        }
        if game.is_complete() {
            return Err(ChangeError::GameIsComplete { name: name.clone() });
        }
        Ok(self.make(Change::Drop(player), |players| drop(players.remove(player))))
    }

    /// Gives `player` a new name, or their own in another spelling. Their place and balls stay.
    ///
    /// # Errors
    ///
    /// There is no such player, they have just that name, or [`new`](Self::new) would refuse it.
    pub fn rename(&mut self, player: usize, name: &str) -> Result<Change, ChangeError> {
        self.player(player)?;
        let name = self.free_name(name, Some(player))?;
        Ok(self.make(Change::Rename(player), |players| players[player].name = name))
    }

    /// The index of the player who has `name`, in any letter case and Unicode normalisation.
    pub fn find(&self, name: &str) -> Option<usize> {
        let wanted = NameKey::of(name);
        self.players().iter().position(|player| NameKey::of(&player.name) == wanted)
    }

    fn player(&self, index: usize) -> Result<&Player, ChangeError> {
        self.players().get(index).ok_or(ChangeError::NoSuchPlayer)
    }

    /// The game of `player` up to a frame that they have begun.
    pub(super) fn game_before(&self, player: usize, frame: usize) -> Result<Bowling, ChangeError> {
        let Player { name, game } = self.player(player)?;
        if !(1..=FRAMES).contains(&frame) {
            return Err(ChangeError::NoSuchFrame);
        }
        if frame > game.frames().count() {
            return Err(ChangeError::NotBegun { name: name.clone(), frame });
        }
        Ok(game.first_balls(game.frames().take(frame - 1).map(|it| it.rolls().len()).sum()))
    }

    /// `name` without separators at its ends, if a newcomer or the player `renamed` may take it.
    fn free_name(&self, name: &str, renamed: Option<usize>) -> Result<String, ChangeError> {
        let name = checked_name(name, Origin::New).map_err(|kind| match kind {
            PlayersErrorKind::NoName => ChangeError::NoName,
            PlayersErrorKind::LineBreakInName => ChangeError::LineBreakInName,
            PlayersErrorKind::GameInName => ChangeError::GameInName,
            PlayersErrorKind::NameTaken => ChangeError::NameTaken { name: name.to_owned() },
        })?;
        match self.find(&name) {
            Some(owner) if Some(owner) != renamed || self.players()[owner].name == name => {
                Err(ChangeError::NameTaken { name: self.players()[owner].name.clone() })
            }
            _ => Ok(name),
        }
    }
}
