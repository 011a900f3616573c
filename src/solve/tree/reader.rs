//! From a game tree to a proof. The referee plays every line of it.

use std::sync::Arc;

use super::{ANY_OTHER_MOVE, Summary};
use crate::record::{NodeId, Record};
use crate::rules::{Action, Game, Side};
use crate::solve::checker::{self, Gap, GapKind};
use crate::solve::strategy::{Attack, Defence, Replies, Strategy};

/// Whether a record says where a proof starts.
pub(crate) fn has_proof(record: &Record) -> bool {
    record.main_line().any(|id| record[id].marks.start)
}

/// Whether a record is a proof that was stopped before its end.
pub(crate) fn is_unfinished_proof(record: &Record) -> bool {
    has_proof(record) && record[start_of_proof(record).0].marks.marked && record.header.result.is_none()
}

/// The node at which a record's proof starts, and the number of moves up to there.
pub(crate) fn start_of_proof(record: &Record) -> (NodeId, usize) {
    let start = record.main_line().find(|&id| record[id].marks.start).unwrap_or(record.fork(NodeId::ROOT));
    let moves = record.ancestry(start).filter(|&id| record[id].action.is_some_and(Action::is_move));
    (start, moves.count())
}

/// Checks the proof below `start`, which has the position of `game`.
pub(crate) fn check_record(record: &Record, start: NodeId, game: &Game) -> Result<Summary, Gap> {
    let winner = claimed_winner(record, start, game);
    let mut reader = Reader { record, game: game.clone(), winner, is_strict: true, positions: 0 };
    let checked = checker::check(game, &reader.strategy(start)?)?;
    let main_line = record.line(start).skip(1).filter_map(|id| record[id].action);
    let line = main_line.map_while(Action::point).collect();
    Ok(Summary { winner, moves: checked.moves, positions: reader.positions, line })
}

/// The winner and as much of a proof as a tree has. Nothing in it is trusted until it has been checked.
pub(crate) fn read_unfinished(record: &Record, start: NodeId, game: &Game) -> Option<(Side, Strategy)> {
    let winner = claimed_winner(record, start, game);
    let mut reader = Reader { record, game: game.clone(), winner, is_strict: false, positions: 0 };
    Some((winner, reader.strategy(start).ok()?))
}

/// The side that the record's result names. An unfinished proof has no result. There, only the
/// winner's moves are marked, and a finished line ends with the winner's move.
fn claimed_winner(record: &Record, start: NodeId, game: &Game) -> Side {
    if let Some(winner) = record.header.verdict().and_then(|verdict| verdict.winner()) {
        return winner;
    }
    let moves = record.line(start).skip(1).filter(|&id| record[id].action.is_some());
    let mut winner = game.to_move();
    for (id, side) in moves.zip(game.to_move().alternating()) {
        winner = side;
        if record[id].marks.marked {
            break;
        }
    }
    winner
}

struct Reader<'a> {
    record: &'a Record,
    /// The position of the node that is being read.
    game: Game,
    winner: Side,
    /// A line that does not end in a win is a gap. Otherwise it is only unfinished.
    is_strict: bool,
    positions: usize,
}

impl Reader<'_> {
    fn strategy(&mut self, start: NodeId) -> Result<Strategy, Gap> {
        if self.game.to_move() == self.winner {
            self.attack(start).map(Strategy::WinnerMoves)
        } else {
            self.replies(start).map(Strategy::LoserMoves)
        }
    }

    /// The winner is to move after this node. Only its first continuation counts.
    fn attack(&mut self, node: NodeId) -> Result<Arc<Attack>, Gap> {
        let step = self.record.steps(node).next().ok_or(Gap::here(GapKind::NotWon))?;
        let point = self.record[step].point().ok_or(Gap::here(GapKind::NotWon))?;
        let replies = self.after(step, |reader| match reader.game.outcome() {
            Some(outcome) if outcome.winner() == Some(reader.winner) => Ok(Replies::default()),
            _ => reader.replies(step),
        })?;
        Ok(Arc::new(Attack { point, replies }))
    }

    /// The defender is to move after this node.
    fn replies(&mut self, node: NodeId) -> Result<Replies, Gap> {
        let record = self.record;
        let has_defences = record.steps(node).next().is_some();
        if self.game.outcome().is_some() || !has_defences && self.is_strict {
            return Err(Gap::here(GapKind::NotWon));
        }
        let mut replies =
            Replies { is_unfinished: !has_defences || record[node].marks.marked, ..Replies::default() };
        let labels = Vec::from_iter(record.labels_of_turn(node));
        for step in record.steps(node) {
            let answer = self.after(step, |reader| match reader.game.outcome() {
                Some(outcome) if outcome.winner().is_some() => Err(Gap::here(GapKind::DefenderWins)),
                _ => reader.attack(step),
            });
            let answer = match answer {
                Ok(answer) => answer,
                Err(gap) if self.is_strict => return Err(gap),
                Err(_) => {
                    replies.is_unfinished = true;
                    continue;
                }
            };
            replies.is_unfinished |= answer.replies.is_unfinished;
            match record[step].point() {
                Some(point) if !labels.contains(&(point, ANY_OTHER_MOVE)) => {
                    replies.listed.push(Defence { point, answer })
                }
                _ => replies.threat = Some(answer),
            }
        }
        Ok(replies)
    }

    /// Reads on with a node's move played.
    fn after<T>(&mut self, step: NodeId, read: impl FnOnce(&mut Self) -> Result<T, Gap>) -> Result<T, Gap> {
        let node = &self.record[step];
        // A node that sets up stones would change the position behind the checker's back.
        let action = node.action.filter(|action| action.is_move() && node.is_playable());
        let action = action.ok_or(Gap::here(GapKind::NotWon))?;
        if node.side == Some(self.game.to_move().opponent()) || self.game.play(action).is_err() {
            return Err(Gap::at(action, GapKind::IllegalMove));
        }
        self.positions += 1;
        let result = read(self).map_err(|gap| gap.after_action(action));
        self.game.undo();
        result
    }
}
