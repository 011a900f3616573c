//! From a proof to a game tree.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::reader::check_record;
use super::{ANY_OTHER_MOVE, Summary};
use crate::record::{Node, NodeId, Record, Verdict};
use crate::rules::{Action, Forbidden, Game, Point, Side, forbidden};
use crate::solve::checker::{Checker, Gap};
use crate::solve::strategy::{Attack, Replies, Strategy};

/// The most moves, of all lines together, that a written proof may have.
pub(crate) const MOST_WRITTEN: usize = 2_000_000;

/// A record of a game, with a proof after its last move.
pub(crate) struct ProofTree {
    pub record: Record,
    pub start: NodeId,
}

/// What a comment in a proof says. The caller has the words.
#[derive(Clone, Copy)]
pub(crate) enum Note {
    Proven {
        winner: Side,
        moves: u32,
    },
    Unfinished,
    AnyOtherMove,
    /// Black may not block a four.
    ForbiddenBlock(Point, Forbidden),
}

pub(crate) enum WriteFailure {
    /// The tree would have more than [`MOST_WRITTEN`] moves.
    TooLarge,
    /// The checker has refused the builder's own proof, which is a fault in the builder.
    Refused(Gap),
}

impl ProofTree {
    /// Writes a whole proof, and checks the tree just as a file would be checked.
    pub fn of_proof(
        game: &Game,
        strategy: &Strategy,
        words: &dyn Fn(Note) -> String,
    ) -> Result<(Self, Summary), WriteFailure> {
        let winner = strategy.winner(game.to_move());
        let write_and_check = |lists_implied| {
            let mut tree = Writer::write(game, strategy, lists_implied, words)?;
            tree.record.header.result = Some(Verdict::Win(winner, String::new()).text());
            let summary = check_record(&tree.record, tree.start, game).map_err(WriteFailure::Refused)?;
            tree.record[tree.start].add_comment(&words(Note::Proven { winner, moves: summary.moves }));
            Ok((tree, summary))
        };
        // The tree of a threat stops wherever the winner can make five. After a defence that is not listed,
        // that point may be taken, so that the rest is needed. Such defences then get trees of their own.
        write_and_check(false).or_else(|failure| match failure {
            WriteFailure::Refused(_) => write_and_check(true),
            WriteFailure::TooLarge => Err(failure),
        })
    }

    pub fn of_unfinished(
        game: &Game,
        strategy: &Strategy,
        words: &dyn Fn(Note) -> String,
    ) -> Result<Self, WriteFailure> {
        let mut tree = Writer::write(game, strategy, false, words)?;
        tree.record[tree.start].marks.marked = true;
        tree.record[tree.start].add_comment(&words(Note::Unfinished));
        Ok(tree)
    }
}

struct Writer<'a> {
    record: Record,
    /// It has the position of the node that is being written.
    checker: Checker,
    /// Whether to list each defence that could spoil a threat, even if the threat wins after it.
    lists_implied: bool,
    words: &'a dyn Fn(Note) -> String,
}

/// A variation to write at the defender's turn.
struct Variation<'a> {
    action: Action,
    /// `None` if the winner completes a line at once.
    answer: Option<&'a Arc<Attack>>,
    is_any_other_move: bool,
}

/// The moves of a node's longest line.
type Length = usize;

impl Writer<'_> {
    fn write(
        game: &Game,
        strategy: &Strategy,
        lists_implied: bool,
        words: &dyn Fn(Note) -> String,
    ) -> Result<ProofTree, WriteFailure> {
        let record = Record::of(game);
        let start = record.newest();
        let checker = Checker::new(game, strategy.winner(game.to_move()));
        let mut writer = Writer { record, checker, lists_implied, words };
        match strategy {
            Strategy::WinnerMoves(attack) => writer.attack(start, Some(attack))?,
            Strategy::LoserMoves(replies) => writer.replies(start, replies)?,
        };
        let mut record = writer.record;
        record[start].marks.start = true;
        Ok(ProofTree { record, start })
    }

    fn attack(&mut self, parent: NodeId, attack: Option<&Arc<Attack>>) -> Result<Length, WriteFailure> {
        let position = &self.checker.position;
        let winner = position.winner;
        if let Some(point) = position.winning_point(winner) {
            self.add(parent, Action::Place(point), winner)?;
            return Ok(1);
        }
        // Only in an unfinished proof can a line end here.
        let Some(attack) = attack.filter(|attack| position.is_legal(attack.point, winner)) else {
            return Ok(0);
        };
        let node = self.add(parent, Action::Place(attack.point), winner)?;
        self.record[node].marks.marked = attack.replies.is_unfinished;
        self.checker.position.place(attack.point, winner);
        let length = self.replies(node, &attack.replies);
        self.checker.position.remove(attack.point, winner);
        Ok(1 + length?)
    }

    fn replies(&mut self, parent: NodeId, replies: &Replies) -> Result<Length, WriteFailure> {
        let defender = self.checker.position.winner.opponent();
        if let Some(note) = self.forbidden_block() {
            self.record[parent].add_comment(&(self.words)(note));
        }
        let mut longest: Option<(Length, NodeId)> = None;
        for Variation { action, answer, is_any_other_move } in self.variations(replies) {
            let node = self.add(parent, action, defender)?;
            if is_any_other_move {
                self.record[node].label = action.point().map(|_| Arc::new(ANY_OTHER_MOVE.to_owned()));
                if !replies.is_unfinished {
                    self.record[node].add_comment(&(self.words)(Note::AnyOtherMove));
                }
            }
            if let Some(point) = action.point() {
                self.checker.position.place(point, defender);
            }
            let length = 1 + self.attack(node, answer)?;
            if let Some(point) = action.point() {
                self.checker.position.remove(point, defender);
            }
            if longest.is_none_or(|(most, _)| length > most) {
                longest = Some((length, node));
            }
        }
        let Some((length, node)) = longest else { return Ok(0) };
        // The defence that holds out longest is the main line.
        self.record.put_first(node);
        Ok(length)
    }

    fn variations<'a>(&mut self, replies: &'a Replies) -> Vec<Variation<'a>> {
        let winner = self.checker.position.winner;
        let stone =
            |point, answer| Variation { action: Action::Place(point), answer, is_any_other_move: false };
        let listed = replies
            .listed
            .iter()
            .filter(|defence| self.checker.position.is_legal(defence.point, winner.opponent()));
        let mut variations =
            Vec::from_iter(listed.map(|defence| stone(defence.point, Some(&defence.answer))));
        let listed_points =
            Vec::from_iter(variations.iter().filter_map(|variation| variation.action.point()));
        let five = self.checker.position.winning_point(winner);

        let mut others = Vec::new();
        if let Some(threat) = &replies.threat {
            others = self.other_points(&listed_points);
            // After a four, the other moves lose at once, so none of them can show what follows the block.
            if self.lists_implied || five.is_some() {
                let critical = self.critical_points(threat);
                let implied = others.extract_if(.., |point| critical.contains(point));
                variations.extend(implied.map(|point| stone(point, Some(threat))));
            }
        }
        if let Some(five) = five {
            // That any other move loses goes without saying, but the line needs one move to go on with.
            if variations.is_empty() {
                let block =
                    Some(five).filter(|&five| self.checker.position.is_legal(five, winner.opponent()));
                let point = block.or_else(|| self.far_stone(&self.other_points(&[])));
                variations.push(Variation {
                    action: point.map_or(Action::Pass, Action::Place),
                    answer: None,
                    is_any_other_move: false,
                });
            }
            return variations;
        }
        let Some(threat) = &replies.threat else { return variations };
        let example = if self.checker.position.allows_pass() {
            Some(Action::Pass)
        } else {
            // With a stone on a point that the threat uses, its tree would lack the lines that need that point.
            let used = points_in(threat);
            let unused = Vec::from_iter(others.iter().copied().filter(|point| !used.contains(point)));
            self.far_stone(&unused).map(Action::Place)
        };
        match example {
            Some(action) => {
                variations.push(Variation { action, answer: Some(threat), is_any_other_move: true })
            }
            None => variations.extend(others.into_iter().map(|point| stone(point, Some(threat)))),
        }
        variations
    }

    /// The defender's legal points that are neither listed nor the mirror image of one that is.
    fn other_points(&self, listed: &[Point]) -> Vec<Point> {
        let position = &self.checker.position;
        let mut points = position.empty_points();
        points.retain(|&point| {
            position.is_legal(point, position.winner.opponent())
                && !listed.contains(&point)
                && !position.mirrors_any(point, listed)
        });
        points
    }

    fn critical_points(&mut self, threat: &Arc<Attack>) -> Vec<Point> {
        let after_pass = self.checker.answer_with(Some(threat));
        match self.checker.check_defender_cannot_end_game() {
            Ok(mut checked) => self.checker.moves_that_matter(after_pass.as_ref(), &mut checked),
            Err(_) => Vec::new(),
        }
    }

    /// Of some points, the one that is furthest from every stone.
    fn far_stone(&self, points: &[Point]) -> Option<Point> {
        let stones = Vec::from_iter(self.checker.position.board().stones());
        let distance = |a: Point, b: Point| (a.x - b.x).abs().max((a.y - b.y).abs());
        points
            .iter()
            .copied()
            .max_by_key(|&point| stones.iter().map(|&(stone, _)| distance(stone, point)).min())
    }

    fn forbidden_block(&self) -> Option<Note> {
        let position = &self.checker.position;
        let is_restricted = position.rules().rule().restricts(position.winner.opponent());
        let block = position.winning_point(position.winner).filter(|_| is_restricted)?;
        Some(Note::ForbiddenBlock(block, forbidden(position.board(), block)?))
    }

    fn add(&mut self, parent: NodeId, action: Action, side: Side) -> Result<NodeId, WriteFailure> {
        if self.record.len() > MOST_WRITTEN {
            return Err(WriteFailure::TooLarge);
        }
        Ok(self.record.append(parent, Node::new(action, Some(side))))
    }
}

/// Every point that a proof names.
fn points_in(attack: &Arc<Attack>) -> BTreeSet<Point> {
    let mut points = BTreeSet::new();
    let mut seen = FxHashSet::default();
    let mut waiting = vec![attack];
    while let Some(attack) = waiting.pop() {
        if seen.insert(Arc::as_ptr(attack)) {
            let Replies { listed, threat, .. } = &attack.replies;
            points.insert(attack.point);
            points.extend(listed.iter().map(|defence| defence.point));
            waiting.extend(listed.iter().map(|defence| &defence.answer).chain(threat));
        }
    }
    points
}
