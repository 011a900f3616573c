//! The decisions of an opening with swaps or offers.
//!
//! Whoever places a stone before a swap will get the worse colour, and so aims at an even game. An
//! offer of N fifth moves is worth its Nth best, since the opponent picks the worst.

mod survey;

use std::ops::RangeInclusive;

use survey::{Line, Survey};

use super::analysis::Analysis;
use super::rng::Rng;
use super::search::Noise;
use super::time::Budget;
use super::workspace::Workspace;
use crate::rules::{Action, Choice, Game, Point, Restriction, Side, Symmetry};

/// Scores this close are as good as each other, and chance decides, so that openings vary.
const TOLERANCE: i32 = 24;
/// The error in the evaluation during play, for the same end.
const NOISE: u32 = 12;
/// Each further number costs a line in every search, and those so far down are mostly lost.
const MOST_OFFERS_WEIGHED: u8 = 12;
const LOOKS_AT_A_NUMBER: usize = 3;
/// Each round of the choice of a stone keeps one in so many.
const ATTRITION: usize = 3;
/// The stones that are left for the last round.
const FINALISTS: usize = 3;
/// The stones that are tried where a later one can still even the game, and White's fourth moves.
const SAMPLE: usize = 12;

/// What a plan is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Any stone: later steps can still even the game.
    Any,
    /// The stone that leaves the game most even.
    Even,
    /// The fourth stone that leaves Black the worst offers.
    Defence,
    /// The better colour.
    Colour(Choice),
    /// Either colour: the game is about even, or later steps can make it so.
    EitherColour,
    /// The number of offers that leaves the game most even. There is a candidate for each number from 1.
    Declare(u8),
    /// The best fifth moves that differ.
    Offer,
    /// The worst of the offers.
    Pick,
}

pub(crate) struct Plan {
    pub goal: Goal,
    /// What to do now: one action, or all the offers.
    pub actions: Vec<Action>,
    /// How the game then stands for the colour that is to move now.
    pub outlook: Analysis,
    /// The stones that were weighed, the most fitting first, with their scores for that colour.
    pub candidates: Vec<Analysis>,
}

/// What a plan is wanted for.
#[derive(Clone, Copy)]
pub(crate) enum Use<'a> {
    /// To be played, with chance choosing among equals.
    Play,
    /// To show so many stones.
    Advice(usize),
    /// To weigh these stones, which are legal.
    Comparison(&'a [Point]),
}

/// Whether the next decision is one of an opening's own, and not a plain move within some area.
pub(crate) fn needs_plan(game: &Game) -> bool {
    game.outcome().is_none() && game.restriction().is_some() && game.rules().opening().has_swaps()
}

/// The next decision of a game that [needs a plan](needs_plan). `None` if no stone can be placed.
/// The workspace has `stones` loaded, which is the game without its opening rule.
pub(super) fn plan(
    workspace: &mut Workspace,
    (game, stones): (&Game, Game),
    purpose: Use<'_>,
    budget: Budget<'_>,
    rng: &mut Rng,
) -> Option<Plan> {
    let amplitude = if matches!(purpose, Use::Play) { NOISE } else { 0 };
    let survey = Survey::new(workspace, stones, Noise { seed: rng.next_u64(), amplitude });
    let mut plan = Planner { game, survey, purpose, rng }.plan(budget)?;
    (plan.outlook.nodes, plan.outlook.elapsed) = (workspace.nodes(), budget.elapsed());
    Some(plan)
}

struct Planner<'a> {
    game: &'a Game,
    survey: Survey<'a>,
    purpose: Use<'a>,
    rng: &'a mut Rng,
}

impl Planner<'_> {
    fn plan(&mut self, budget: Budget<'_>) -> Option<Plan> {
        match self.game.restriction()? {
            Restriction::Choose(_) => Some(self.colour(budget)),
            Restriction::Declare { most } => self.declaration(most, budget),
            Restriction::Offer { count, made } => self.offer(count - made, budget),
            Restriction::Pick => self.pick(budget),
            Restriction::WithinOrOffer { count, .. } if !matches!(self.purpose, Use::Comparison(_)) => {
                let offer = self.offer(count, self.survey.part(budget, 2))?;
                // After a stone the opponent takes the better colour, so that is worth a draw at best.
                let stone = (offer.outlook.score < 0).then(|| self.stone(budget)).flatten();
                stone.filter(|stone| -stone.outlook.score.abs() > offer.outlook.score).or(Some(offer))
            }
            _ => self.stone(budget),
        }
    }

    fn made(&self, goal: Goal, actions: Vec<Action>, expected: &Line, candidates: &[Line]) -> Plan {
        let analysis = |line: &Line| line.seen_by(self.game.to_move());
        Plan {
            goal,
            actions,
            outlook: analysis(expected),
            candidates: candidates.iter().map(analysis).collect(),
        }
    }

    fn colour(&mut self, budget: Budget<'_>) -> Plan {
        let stakes = Stakes::of(self.game);
        let line = stakes.worth(&mut self.survey, budget);
        let better = match line.for_black {
            0 => self.game.to_move(),
            score => Side::BOTH[usize::from(score < 0)],
        };
        let is_close = line.imbalance() < TOLERANCE;
        let is_last_word = stakes.swaps == 1 || stakes.offers.is_none();
        let choice =
            Choice::of(if is_close && !is_last_word { Side::BOTH[self.rng.below(2)] } else { better });
        let goal = if is_close { Goal::EitherColour } else { Goal::Colour(choice) };
        self.made(goal, vec![Action::Choose(choice)], &line, &[])
    }

    fn declaration(&mut self, most: u8, budget: Budget<'_>) -> Option<Plan> {
        let (mut lines, mut count) = (Vec::new(), most.min(MOST_OFFERS_WEIGHED));
        // Fewer lines are searched more deeply, so each look goes only as far as the last one's number.
        for looks in (1..=LOOKS_AT_A_NUMBER).rev() {
            let deeper = self.survey.by_offers(count, self.survey.part(budget, looks * looks));
            lines.splice(..deeper.len().min(lines.len()), deeper);
            let mut least = i32::MAX;
            for line in &mut lines {
                least = least.min(line.for_black);
                line.for_black = least;
            }
            count = lines.iter().zip(1..).min_by_key(|(line, _)| line.imbalance())?.1;
        }
        let expected = &lines[usize::from(count) - 1];
        Some(self.made(Goal::Declare(count), vec![Action::Declare(count)], expected, &lines))
    }

    fn offer(&mut self, count: u8, budget: Budget<'_>) -> Option<Plan> {
        let lines = self.survey.fifth_moves(count, &self.game.offers(), budget);
        let mut points = Vec::from_iter(lines.iter().map(|line| line.points[0]));
        // The order of merit would tell the opponent which to pick.
        points.sort_by_key(|point| (point.y, point.x));
        Some(self.made(Goal::Offer, points.into_iter().map(Action::Offer).collect(), lines.last()?, &lines))
    }

    fn pick(&mut self, budget: Budget<'_>) -> Option<Plan> {
        let offers =
            if let Use::Comparison(points) = self.purpose { points.to_vec() } else { self.game.offers() };
        let mut lines = self.survey.best_of(&offers, offers.len(), budget);
        lines.reverse();
        let worst = lines.first()?;
        Some(self.made(Goal::Pick, vec![Action::Place(worst.points[0])], worst, &lines))
    }

    fn stone(&mut self, mut budget: Budget<'_>) -> Option<Plan> {
        let (stakes, mut points) = (Stakes::of(self.game), self.stones_worth_trying());
        let goal = match stakes.swaps {
            0 => Goal::Defence,
            _ if stakes.offers.is_some() && self.game.moves() < 2 => Goal::Any,
            _ => Goal::Even,
        };
        if goal == Goal::Any {
            let point = *points.first()?;
            return Some(self.made(goal, vec![Action::Place(point)], &Line::even(vec![point]), &[]));
        }
        let shown = match self.purpose {
            Use::Play => 1,
            Use::Advice(lines) => lines,
            Use::Comparison(named) => named.len(),
        };
        if goal == Goal::Defence && points.len() > shown.max(SAMPLE) {
            let likely = self.survey.best_of(&points, shown.max(SAMPLE), self.survey.part(budget, 4));
            points = likely.iter().map(|line| line.points[0]).collect();
        }
        let misfit = |line: &Line| if goal == Goal::Even { line.imbalance() } else { line.for_black };
        // Successive halving: each round costs the same, and looks more deeply at fewer stones.
        let fewer =
            |&count: &usize| Some((count / ATTRITION).max(shown.max(FINALISTS))).filter(|&next| next < count);
        let rounds = Vec::from_iter(std::iter::successors(Some(points.len()), fewer));
        let mut lines = Vec::from_iter(points.into_iter().map(|point| Line::even(vec![point])));
        for (round, &count) in rounds.iter().enumerate() {
            // The first round ranks them all, whatever is left; a later one that is cut short would spoil that.
            if round > 0 && self.survey.has_spent(&mut budget) {
                break;
            }
            let share = self.survey.part(budget, rounds.len() - round);
            lines.truncate(count);
            for (index, line) in lines.iter_mut().enumerate() {
                let part = self.survey.part(share, count - index);
                *line = self
                    .survey
                    .after(line.points[0], |next| stakes.worth(next, part))
                    .preceded(line.points[0]);
            }
            lines.sort_by_key(misfit);
        }
        let margin = if matches!(self.purpose, Use::Play) { TOLERANCE } else { 0 };
        let best = misfit(lines.first()?);
        let equals = lines.iter().take_while(|line| misfit(line) < best + margin).count();
        let chosen = &lines[self.rng.below(equals)];
        Some(self.made(goal, vec![Action::Place(chosen.points[0])], chosen, &lines[..shown.min(lines.len())]))
    }

    /// In a random order, and only one of those that the board's symmetry makes alike.
    fn stones_worth_trying(&mut self) -> Vec<Point> {
        if let Use::Comparison(points) = self.purpose {
            return points.to_vec();
        }
        let (game, size) = (self.game, self.game.rules().size());
        let mut points = Vec::from_iter(game.legal_points());
        self.rng.shuffle(&mut points);
        let mut next = game.clone();
        let is_last = points.first().is_some_and(|&point| next.play(Action::Place(point)).is_ok())
            && (next.restriction() != Some(Restriction::Stone));
        // A lone stone is even only near the edge. Otherwise the game is where its first stone is.
        let (anchor, reach) = match game.history().first().and_then(|turn| turn.action.point()) {
            None if is_last => (size.centre(), u32::MAX),
            Some(first) if game.moves() == 3 && game.offer_counts().is_some() => (first, 3),
            first => (first.unwrap_or(size.centre()), 4),
        };
        points.retain(|point| point.distance(anchor) <= reach);
        let is_kept = |symmetry: &Symmetry| {
            game.board().stones().all(|(point, side)| game.board().get(symmetry.apply(point)) == Some(side))
        };
        let (symmetries, mut distinct) = (Vec::from_iter(Symmetry::all(size).filter(is_kept)), Vec::new());
        for point in points {
            if symmetries.iter().all(|symmetry| !distinct.contains(&symmetry.apply(point))) {
                distinct.push(point);
            }
        }
        // Leaving some out makes room for the next best.
        if matches!(self.purpose, Use::Play) && game.colours_are_open() {
            distinct.truncate(if is_last { distinct.len() - distinct.len() / 3 } else { SAMPLE });
        }
        distinct
    }
}

/// What is still to be decided after the stones that are on the board.
struct Stakes {
    swaps: usize,
    offers: Option<RangeInclusive<u8>>,
}

impl Stakes {
    fn of(game: &Game) -> Self {
        Self { swaps: game.swaps_left(), offers: game.offer_counts() }
    }

    /// What holding Black is worth at the next swap, or from here on if there is none.
    fn worth(&self, survey: &mut Survey<'_>, budget: Budget<'_>) -> Line {
        let (stones, Some(offers)) = (survey.stones(), &self.offers) else { return survey.value(budget) };
        let (least, most) = (*offers.start(), MOST_OFFERS_WEIGHED.clamp(*offers.start(), *offers.end()));
        let lines = match stones {
            ..3 => return Line::even(Vec::new()),
            3 | 4 => survey.by_offers(most, budget),
            _ => return survey.value(budget),
        };
        let most_even = lines.iter().skip(usize::from(least) - 1).min_by_key(|line| line.imbalance());
        let Some((most_even, worst)) = most_even.zip(lines.last()) else { return survey.value(budget) };
        match (self.swaps, stones) {
            (..=1, _) => most_even.clone(),
            // Even the most offers leave Black ahead.
            _ if worst.for_black > 0 => worst.clone(),
            // White's fourth stone can give back whatever Black lacks.
            (_, 3) => Line::even(Vec::new()),
            // Black must even the game with the fifth stone, and then gets the worse colour.
            _ => Line { for_black: -most_even.imbalance(), ..most_even.clone() },
        }
    }
}
