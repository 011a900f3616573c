/// The colour of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    /// Black, or the mark that starts.
    First,
    /// White, or the other mark.
    Second,
}

impl Side {
    /// Both sides, in the order in which they play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The sides of a line of play that this one starts.
    pub(crate) fn alternating(self) -> impl Iterator<Item = Self> {
        [self, self.opponent()].into_iter().cycle()
    }

    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
