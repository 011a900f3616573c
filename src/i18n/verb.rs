//! The words that start a command.

use crate::rules::{Action, Choice};

/// In the order of `help`. Its name in lower case is the one that JSON gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verb {
    Play,
    Games,
    Computer,
    Again,
    Swap,
    Resume,
    Undo,
    Redo,
    Hint,
    Go,
    Threats,
    Analyze,
    Compare,
    Review,
    Retry,
    Progress,
    Puzzle,
    Solution,
    Next,
    Last,
    Row,
    Column,
    Stones,
    Restart,
    Draw,
    Resign,
    Board,
    Moves,
    Score,
    Names,
    Rules,
    Save,
    Load,
    Study,
    Paste,
    Position,
    Forbidden,
    Pass,
    Black,
    White,
    Two,
    Stay,
    Declare,
    Offer,
    Pick,
    Set,
    Settings,
    Menu,
    Help,
    Quit,
}

/// The words that only study knows, in the order of its help. There they come before any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum StudyVerb {
    Next,
    Back,
    Goto,
    Variations,
    Variation,
    Main,
    Comment,
    Promote,
    Delete,
    Undo,
    Setup,
    Games,
    Game,
    Discard,
}

/// What may follow a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    None,
    /// A count or a level, which may be left out.
    Number,
    /// The label of a row or a column, or another number that must be given.
    Label,
    Move,
    Moves,
    Game,
    OptionalFile,
    File,
    Setting,
    Names,
    /// The rest of the line as it is, which may be left out.
    Text,
    /// `all`, or a command.
    Topic,
}

impl Verb {
    /// The command for an action that is not a stone.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Place(_) | Action::Timeout => None,
            Action::Declare(_) => Some(Self::Declare),
            Action::Offer(_) => Some(Self::Offer),
            Action::Pass => Some(Self::Pass),
            Action::Draw => Some(Self::Draw),
            Action::Resign => Some(Self::Resign),
            Action::Choose(Choice::Black) => Some(Self::Black),
            Action::Choose(Choice::White) => Some(Self::White),
            Action::Choose(Choice::Two) => Some(Self::Two),
        }
    }

    pub fn makes_a_move(self) -> bool {
        use Verb::*;
        matches!(self, Go | Pass | Black | White | Two | Stay | Declare | Offer | Pick)
    }

    pub fn argument(self) -> Argument {
        match self {
            Self::Games | Self::Computer | Self::Puzzle | Self::Undo | Self::Redo => Argument::Number,
            Self::Analyze | Self::Retry => Argument::Number,
            Self::Compare | Self::Offer => Argument::Moves,
            Self::Pick => Argument::Move,
            Self::Row | Self::Column | Self::Declare => Argument::Label,
            Self::Play => Argument::Game,
            Self::Review | Self::Save | Self::Study => Argument::OptionalFile,
            Self::Load => Argument::File,
            Self::Set | Self::Settings => Argument::Setting,
            Self::Names => Argument::Names,
            Self::Paste => Argument::Text,
            Self::Help => Argument::Topic,
            _ => Argument::None,
        }
    }
}
