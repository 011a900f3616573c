//! The enumerated values that several events share. They are spelt out, so that renaming a variant
//! cannot break a script.

use crate::coach::cause::Cause;
use crate::rules::{Choice, Opening, Rule, Seat, Side};

pub(super) fn side(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

/// While nobody has a colour, `first` is the player who started.
pub(super) fn player(seat: Seat) -> &'static str {
    match seat {
        Seat::Opener => "first",
        Seat::Responder => "second",
    }
}

/// The result of a game that has ended.
pub(super) fn result(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", side)
}

pub(super) fn choice(choice: Choice) -> &'static str {
    match choice {
        Choice::Black => "black",
        Choice::White => "white",
        Choice::Two => "two",
    }
}

pub(super) fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "freestyle",
        Rule::Standard => "standard",
        Rule::Renju => "renju",
        Rule::Caro => "caro",
        Rule::CaroExact => "caro-exact",
    }
}

pub(super) fn opening(opening: Opening) -> &'static str {
    match opening {
        Opening::Free => "free",
        Opening::Centre => "centre",
        Opening::Pro => "pro",
        Opening::LongPro => "long-pro",
        Opening::Swap2 => "swap2",
        Opening::Swap1 => "swap1",
        Opening::Rif => "rif",
        Opening::Yamaguchi => "yamaguchi",
        Opening::Soosyrv8 => "soosyrv8",
        Opening::Taraguchi10 => "taraguchi10",
    }
}

/// Why a move is a mistake.
pub(super) fn cause(cause: &Cause) -> &'static str {
    match cause {
        Cause::MissedFive(_) => "missed-five",
        Cause::MissedOpenFour(_) => "missed-open-four",
        Cause::MissedFours(_) => "missed-fours",
        Cause::MissedThreats(_) => "missed-threats",
        Cause::LeftFour(_) => "left-four",
        Cause::LeftOpenThree(_) => "left-open-three",
        Cause::Forbidden => "forbidden",
        Cause::AllowedDoubleFour(_) => "allowed-double-four",
        Cause::AllowedFourThree(_) => "allowed-four-three",
        Cause::AllowedDoubleThree(_) => "allowed-double-three",
        Cause::AllowedFours(_) => "allowed-fours",
        Cause::AllowedThreats(_) => "allowed-threats",
        Cause::WastedFour(_) => "wasted-four",
        Cause::WastedThree(_) => "wasted-three",
        Cause::AllowedThree(_) => "allowed-three",
        Cause::AllowedAttack(_) => "allowed-attack",
        Cause::Passive => "passive",
    }
}
