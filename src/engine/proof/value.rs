/// The result with best play, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Value {
    /// Proven won.
    Win,
    /// Proven drawn.
    Draw,
    /// Proven lost.
    Loss,
    /// Not proven either way within the limits.
    #[default]
    Unknown,
}
