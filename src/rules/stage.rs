//! The one referee of openings: it walks a rule's steps along a game's history.

use std::ops::RangeInclusive;

use super::opening::{Area, Step};
use super::{Action, Choice, Point, Restriction, Rules, Seat, Side, Size, Turn};

/// Four stones have at most four symmetries, so one in four empty points can always be offered.
const MOST_SYMMETRIES: usize = 4;
const STONES_BEFORE_OFFERS: usize = 4;

/// How far an opening has come.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    size: Size,
    /// The next first.
    steps: &'static [Step],
    /// The player who has Black.
    black: Seat,
    /// The player who acted last.
    last: Seat,
    stones: usize,
    /// The first stone, round which the squares lie.
    centre: Point,
    declared: Option<u8>,
    /// A declaration that a record has left out: whose it is, and its limit.
    owed: Option<(Seat, Option<u8>)>,
    offered: u8,
    /// The last choice changed the colours.
    swapped: bool,
}

impl Stage {
    pub fn of(rules: Rules, history: &[Turn]) -> Self {
        let mut stage = Self {
            size: rules.size(),
            steps: rules.opening().steps(),
            black: Seat::Opener,
            last: Seat::Responder,
            stones: 0,
            centre: rules.size().centre(),
            declared: None,
            owed: None,
            offered: 0,
            swapped: false,
        };
        for turn in history {
            if stage.steps.is_empty() {
                break;
            }
            stage = stage.skipping_to(turn.action);
            stage.take(turn.action);
        }
        stage
    }

    /// The player who has a colour. Until a choice says otherwise, the opener has Black.
    pub fn owner(self, side: Side) -> Seat {
        if side == Side::First { self.black } else { self.black.other() }
    }

    /// The player who is to act; none once the opening is over.
    pub fn actor(self) -> Option<Seat> {
        Some(match self.steps.first()? {
            Step::Offer(None) if self.declared.is_none() => self.owed?.0,
            Step::Place(_) | Step::PlaceOrOffer(..) | Step::Offer(_) => {
                self.owner(Side::BOTH[self.stones % 2])
            }
            Step::Add(_) | Step::Declare(_) => self.last,
            Step::Swap | Step::SwapOrAdd => self.last.other(),
            Step::Pick if self.offered == 0 => self.black,
            Step::Pick => self.owner(Side::Second),
        })
    }

    pub fn restriction(self) -> Option<Restriction> {
        let centre = self.centre;
        Some(match *self.steps.first()? {
            Step::Place(area) | Step::Add(area) => match area {
                Area::Anywhere => Restriction::Stone,
                Area::Centre => Restriction::Centre,
                Area::Within(side) => Restriction::Within { centre, side },
                Area::Outside(side) => Restriction::Outside { centre, side },
            },
            Step::PlaceOrOffer(side, _) if self.swapped => Restriction::Within { centre, side },
            Step::PlaceOrOffer(side, count) => Restriction::WithinOrOffer { centre, side, count },
            Step::Swap => Restriction::Choose(&[Choice::Black, Choice::White]),
            Step::SwapOrAdd => Restriction::Choose(&[Choice::Black, Choice::White, Choice::Two]),
            Step::Declare(most) => Restriction::Declare { most: self.or_all(most) },
            Step::Offer(count) => match count.or(self.declared) {
                Some(count) => Restriction::Offer { count, made: self.offered },
                // A record has left the number out, and play goes on from there.
                None => Restriction::Declare { most: self.most_owed() },
            },
            // A record has left the offers out.
            Step::Pick if self.offered == 0 => Restriction::Stone,
            Step::Pick => Restriction::Pick,
        })
    }

    fn or_all(self, most: Option<u8>) -> u8 {
        most.unwrap_or(((self.size.area() - STONES_BEFORE_OFFERS) / MOST_SYMMETRIES) as u8)
    }

    fn most_owed(self) -> u8 {
        self.or_all(self.owed.and_then(|(_, most)| most))
    }

    /// How many choices of colour may still come.
    pub fn swaps_left(self) -> usize {
        self.steps.iter().filter(|step| step.is_swap()).count()
    }

    /// The numbers of fifth moves that Black may come to offer; none if there will be no offers.
    pub fn offer_counts(self) -> Option<RangeInclusive<u8>> {
        self.steps.iter().enumerate().find_map(|(index, step)| match *step {
            Step::Declare(most) => Some(1..=self.or_all(most)),
            Step::Offer(count) => {
                Some(count.or(self.declared).map_or(1..=self.most_owed(), |count| count..=count))
            }
            Step::PlaceOrOffer(_, count) if index > 0 || !self.swapped => Some(1..=count),
            _ => None,
        })
    }

    /// The stage at which a record's action is due. Most records hold the stones alone, and leave
    /// out the swaps, the declaration and the offers.
    pub fn skipping_to(mut self, action: Action) -> Self {
        while let (Some((step, rest)), Some(actor)) = (self.steps.split_first(), self.actor()) {
            let is_beyond =
                |limit: Restriction| action.point().is_some_and(|point| !limit.allows(self.size, point));
            self.steps = match (step, action) {
                (Step::Swap, Action::Place(_) | Action::Pass | Action::Offer(_)) => {
                    self.swapped = false;
                    rest
                }
                (&Step::Declare(most), Action::Place(_) | Action::Choose(_)) => {
                    self.owed = Some((actor, most));
                    rest
                }
                (Step::Offer(_), Action::Place(_)) if self.offered == 0 => rest,
                // Only an offer can have put it there.
                (Step::PlaceOrOffer(..), _) if !self.swapped && self.restriction().is_some_and(is_beyond) => {
                    &[Step::Pick]
                }
                _ => break,
            };
            self.last = actor;
        }
        self
    }

    /// Goes past an action that the next step allows.
    fn take(&mut self, action: Action) {
        let (Some((&step, rest)), Some(actor)) = (self.steps.split_first(), self.actor()) else { return };
        self.steps = match (step, action) {
            (_, Action::Place(point)) => {
                self.centre = if self.stones == 0 { point } else { self.centre };
                self.stones += 1;
                rest
            }
            (_, Action::Choose(Choice::Two)) => rest,
            (_, Action::Choose(choice)) => {
                let black = if choice == Choice::Black { actor } else { actor.other() };
                (self.swapped, self.black) = (black != self.black, black);
                if step == Step::SwapOrAdd { &[] } else { rest }
            }
            (_, Action::Declare(count)) => {
                self.declared = Some(count);
                if matches!(step, Step::Declare(_)) { rest } else { self.steps }
            }
            (Step::PlaceOrOffer(_, count), Action::Offer(_)) => {
                (self.declared, self.offered) = (Some(count), 1);
                &[Step::Offer(None), Step::Pick]
            }
            (Step::Offer(count), Action::Offer(_)) => {
                self.offered += 1;
                if count.or(self.declared) == Some(self.offered) { rest } else { self.steps }
            }
            _ => return,
        };
        self.last = actor;
    }
}
