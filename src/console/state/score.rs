//! The running score of each pair of players, whichever sides they take.

use crate::output::Score;
use crate::rules::Seat;
use crate::settings::Player;

#[derive(Default)]
pub(in crate::console) struct Scores {
    /// Of the games before the current one.
    earlier: Vec<Score>,
    /// The result of the current game, which an undo may yet take back.
    current: Option<Score>,
}

impl Scores {
    /// `winner` is `None` for a draw.
    pub fn record(&mut self, players: [Player; 2], winner: Option<Seat>) {
        let wins = [Seat::Opener, Seat::Responder].map(|seat| usize::from(winner == Some(seat)));
        self.current = Some(Score { players, wins, draws: usize::from(winner.is_none()) });
    }

    pub fn take_back(&mut self) {
        self.current = None;
    }

    /// The current game makes way for another, and its result stands.
    pub fn close_game(&mut self) {
        let Some(current) = self.current.take() else { return };
        match self.earlier.iter_mut().find(|score| is_between(score, &current.players)) {
            Some(score) => add(score, &current),
            None => self.earlier.push(current),
        }
    }

    /// The two are in the order of their first game, so that a swap does not move the figures.
    pub fn between(&self, players: [Player; 2]) -> Score {
        let mut theirs = self.earlier.iter().chain(&self.current).filter(|score| is_between(score, &players));
        let Some(mut total) = theirs.next().cloned() else {
            return Score { players, wins: [0; 2], draws: 0 };
        };
        for score in theirs {
            add(&mut total, score);
        }
        total
    }

    /// People who give their names in the middle of a series keep their score. Other names are other people.
    pub fn rename(&mut self, old: [Player; 2], new: [Player; 2]) {
        let is_same_people = old.iter().zip(&new).all(|(old, new)| {
            old == new || matches!((old, new), (Player::Numbered(_) | Player::You, Player::Named(_)))
        });
        if !is_same_people || !self.between(new.clone()).is_blank() {
            return;
        }
        for score in self.earlier.iter_mut().chain(&mut self.current).filter(|score| is_between(score, &old))
        {
            for player in &mut score.players {
                let index = if *player == old[1] { 1 } else { 0 };
                *player = new[index].clone();
            }
        }
    }
}

fn is_between(score: &Score, players: &[Player; 2]) -> bool {
    players.iter().all(|player| score.players.contains(player))
}

fn add(total: &mut Score, more: &Score) {
    for (player, wins) in more.players.iter().zip(more.wins) {
        let index = if *player == total.players[1] { 1 } else { 0 };
        total.wins[index] += wins;
    }
    total.draws += more.draws;
}
