//! The one referee of openings: it walks a rule's steps along a game's history.

use std::ops::RangeInclusive;

use super::opening::{Area, OpeningStep};
use super::{Action, Choice, Point, Restriction, Rules, Seat, Side, Size, Turn};

/// Four stones have at most four symmetries, so one in four empty points can always be offered.
const MOST_SYMMETRIES: usize = 4;
const STONES_BEFORE_OFFERS: usize = 4;

/// A declaration of the number of fifth moves, which a record has left out.
#[derive(Clone, Copy)]
struct SkippedDeclaration {
    seat: Seat,
    limit: Option<u8>,
}

/// How far an opening has come.
#[derive(Clone, Copy)]
pub(super) struct OpeningState {
    size: Size,
    /// The steps that are still to come.
    steps: &'static [OpeningStep],
    /// The player who has Black.
    black: Seat,
    /// The player who acted last_actor.
    last_actor: Seat,
    stones: usize,
    /// The first stone, round which the squares lie.
    centre: Point,
    declared: Option<u8>,
    skipped_declaration: Option<SkippedDeclaration>,
    offered: u8,
    /// The last choice changed the colours.
    swapped: bool,
}

impl OpeningState {
    pub fn of(rules: Rules, history: &[Turn]) -> Self {
        let mut state = Self {
            size: rules.size(),
            steps: rules.opening().steps(),
            black: Seat::Opener,
            last_actor: Seat::Responder,
            stones: 0,
            centre: rules.size().centre(),
            declared: None,
            skipped_declaration: None,
            offered: 0,
            swapped: false,
        };
        for turn in history {
            if state.steps.is_empty() {
                break;
            }
            state = state.skipping_to(turn.action);
            state.advance(turn.action);
        }
        state
    }

    /// The player who has a colour. Until a choice says otherwise, the opener has Black.
    pub fn owner(self, side: Side) -> Seat {
        if side == Side::First { self.black } else { self.black.other() }
    }

    /// The player who is to act; none once the opening is over.
    pub fn actor(self) -> Option<Seat> {
        Some(match self.steps.first()? {
            OpeningStep::Offer(None) if self.declared.is_none() => self.skipped_declaration?.seat,
            OpeningStep::Place(_) | OpeningStep::PlaceOrOffer(..) | OpeningStep::Offer(_) => {
                self.owner(Side::BOTH[self.stones % 2])
            }
            OpeningStep::Add(_) | OpeningStep::Declare(_) => self.last_actor,
            OpeningStep::Swap | OpeningStep::SwapOrAdd => self.last_actor.other(),
            OpeningStep::Pick if self.offered == 0 => self.black,
            OpeningStep::Pick => self.owner(Side::Second),
        })
    }

    pub fn restriction(self) -> Option<Restriction> {
        let centre = self.centre;
        Some(match *self.steps.first()? {
            OpeningStep::Place(area) | OpeningStep::Add(area) => match area {
                Area::Anywhere => Restriction::Stone,
                Area::Centre => Restriction::Centre,
                Area::Within(side) => Restriction::Within { centre, side },
                Area::Outside(side) => Restriction::Outside { centre, side },
            },
            OpeningStep::PlaceOrOffer(side, _) if self.swapped => Restriction::Within { centre, side },
            OpeningStep::PlaceOrOffer(side, count) => Restriction::WithinOrOffer { centre, side, count },
            OpeningStep::Swap => Restriction::Choose(&[Choice::Black, Choice::White]),
            OpeningStep::SwapOrAdd => Restriction::Choose(&[Choice::Black, Choice::White, Choice::Two]),
            OpeningStep::Declare(most) => Restriction::Declare { most: self.max_offers(most) },
            OpeningStep::Offer(count) => match count.or(self.declared) {
                Some(count) => Restriction::Offer { count, made: self.offered },
                // A record has left the number out, and play goes on from there.
                None => Restriction::Declare { most: self.max_offers_if_skipped() },
            },
            // A record has left the offers out.
            OpeningStep::Pick if self.offered == 0 => Restriction::Stone,
            OpeningStep::Pick => Restriction::Pick,
        })
    }

    /// The rule's limit if it has one, or else as many as the board is sure to have room for.
    fn max_offers(self, most: Option<u8>) -> u8 {
        most.unwrap_or(((self.size.area() - STONES_BEFORE_OFFERS) / MOST_SYMMETRIES) as u8)
    }

    fn max_offers_if_skipped(self) -> u8 {
        self.max_offers(self.skipped_declaration.and_then(|skipped| skipped.limit))
    }

    /// How many choices of colour may still come.
    pub fn swaps_left(self) -> usize {
        self.steps.iter().filter(|step| step.is_swap()).count()
    }

    /// The numbers of fifth moves that Black may come to offer; none if there will be no offers.
    pub fn offer_counts(self) -> Option<RangeInclusive<u8>> {
        self.steps.iter().enumerate().find_map(|(index, step)| match *step {
            OpeningStep::Declare(most) => Some(1..=self.max_offers(most)),
            OpeningStep::Offer(count) => match count.or(self.declared) {
                Some(count) => Some(count..=count),
                None => Some(1..=self.max_offers_if_skipped()),
            },
            OpeningStep::PlaceOrOffer(_, count) if index > 0 || !self.swapped => Some(1..=count),
            _ => None,
        })
    }

    /// The state in which a record's action is due. Most records hold the stones alone, and leave
    /// out the swaps, the declaration and the offers.
    pub fn skipping_to(mut self, action: Action) -> Self {
        while let Some((step, rest)) = self.steps.split_first()
            && let Some(actor) = self.actor()
        {
            let is_beyond =
                |limit: Restriction| action.point().is_some_and(|point| !limit.allows(self.size, point));
            self.steps = match (step, action) {
                (OpeningStep::Swap, Action::Place(_) | Action::Pass | Action::Offer(_)) => {
                    self.swapped = false;
                    rest
                }
                (&OpeningStep::Declare(most), Action::Place(_) | Action::Choose(_)) => {
                    self.skipped_declaration = Some(SkippedDeclaration { seat: actor, limit: most });
                    rest
                }
                (OpeningStep::Offer(_), Action::Place(_)) if self.offered == 0 => rest,
                // Only an offer can have put it there.
                (OpeningStep::PlaceOrOffer(..), _)
                    if !self.swapped && self.restriction().is_some_and(is_beyond) =>
                {
                    &[OpeningStep::Pick]
                }
                _ => break,
            };
            self.last_actor = actor;
        }
        self
    }

    /// Goes past an action that the next step allows.
    fn advance(&mut self, action: Action) {
        let Some((&step, rest)) = self.steps.split_first() else { return };
        let Some(actor) = self.actor() else { return };
        self.steps = match (step, action) {
            (_, Action::Place(point)) => {
                if self.stones == 0 {
                    self.centre = point;
                }
                self.stones += 1;
                rest
            }
            (_, Action::Choose(Choice::Two)) => rest,
            (_, Action::Choose(choice)) => {
                let black = if choice == Choice::Black { actor } else { actor.other() };
                self.swapped = black != self.black;
                self.black = black;
                if step == OpeningStep::SwapOrAdd { &[] } else { rest }
            }
            (_, Action::Declare(count)) => {
                self.declared = Some(count);
                if matches!(step, OpeningStep::Declare(_)) { rest } else { self.steps }
            }
            (OpeningStep::PlaceOrOffer(_, count), Action::Offer(_)) => {
                self.declared = Some(count);
                self.offered = 1;
                &[OpeningStep::Offer(None), OpeningStep::Pick]
            }
            (OpeningStep::Offer(count), Action::Offer(_)) => {
                self.offered += 1;
                if count.or(self.declared) == Some(self.offered) { rest } else { self.steps }
            }
            _ => return,
        };
        self.last_actor = actor;
    }
}
