//! Showing threats and forcing lines.

use std::io::Write;

use super::json::{Event, pairs};
use super::look::Look;
use super::screen::Screen;
use super::view::{self, Highlights, Note};
use crate::coach::threats::{Kind, Threat};
use crate::rules::{Game, Point};

impl<W: Write> Screen<W> {
    pub fn threats(&mut self, look: &Look, game: &Game, threats: &[Threat]) {
        let words = look.words;
        let mut highlights = Highlights::of(game);
        for threat in threats {
            let (kind, mark) = match threat.kind {
                Kind::Four => ("four", '!'),
                Kind::OpenThree => ("open-three", '?'),
            };
            self.event(&Event::Threat {
                side: threat.side.to_string(),
                kind: kind.into(),
                stones: pairs(&threat.stones),
                points: pairs(&threat.points),
            });
            highlights
                .notes
                .extend(threat.points.iter().map(|&point| (point, threat.side, Note::Mark(mark))));
        }
        if threats.is_empty() {
            return self.say(if game.rules().win() == 5 {
                words.no_fours_or_threes()
            } else {
                words.no_threats()
            });
        }
        self.diagram(look, game, &highlights);
        for threat in threats {
            let (side, stones) = (look.side(threat.side), look.points(&threat.stones));
            let points = |mark| match look.points(&threat.points) {
                points if look.sighted => words.marked(points, mark),
                points => points,
            };
            self.say(match (threat.kind, game.rules().win()) {
                (Kind::Four, 5) if threat.points.len() > 1 => words.has_open_four(side, stones, points('!')),
                (Kind::Four, 5) => words.has_four(side, stones, points('!')),
                (Kind::OpenThree, 5) => words.has_three(side, stones, points('?')),
                (Kind::Four, _) => words.threatens_win(side, points('!')),
                (Kind::OpenThree, _) => words.threatens_fork(side, points('?')),
            });
        }
    }

    fn diagram(&mut self, look: &Look, game: &Game, highlights: &Highlights) {
        if look.sighted && !self.is_json() {
            self.put(&view::draw(look, game.board(), highlights));
        }
    }

    /// The board with a line of play on it as numbered stones. `crossed` is a move to point out.
    pub fn variation(&mut self, look: &Look, game: &Game, line: &[Point], crossed: Option<Point>) {
        let mut highlights = Highlights { forbidden: Vec::new(), ..Highlights::of(game) };
        let sides = game.to_move().alternating();
        highlights.notes = line
            .iter()
            .zip(sides)
            .zip(1..)
            .map(|((&point, side), number)| (point, side, Note::Number(number)))
            .collect();
        highlights.notes.extend(crossed.map(|point| (point, game.to_move(), Note::Mark('?'))));
        self.diagram(look, game, &highlights);
    }
}

impl Look {
    /// A line of play in words; by name where there are no numbered stones to look at.
    pub fn line_of_play(&self, game: &Game, line: &[Point]) -> String {
        if self.sighted {
            return self.points(line);
        }
        let sides = game.to_move().alternating();
        let moves = line
            .iter()
            .zip(sides)
            .map(|(&point, side)| format!("{} {}", self.side_name(side), self.point(point)));
        self.words.clauses(moves)
    }
}
