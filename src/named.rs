//! Enums whose values have fixed names in flags, files and JSON.

/// A value with a fixed, lower-case name.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// Every value with its name. A value that is listed again has an alias.
    const NAMES: &'static [(Self, &'static str)];

    fn name(self) -> &'static str {
        let entry = Self::NAMES.iter().find(|(value, _)| *value == self);
        entry.map_or("", |(_, name)| name)
    }

    fn from_name(text: &str) -> Option<Self> {
        let entry = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        entry.map(|(value, _)| *value)
    }

    /// The names without their aliases.
    fn names() -> Vec<&'static str> {
        let main = Self::NAMES.iter().filter(|(value, name)| value.name() == *name);
        main.map(|(_, name)| *name).collect()
    }
}

impl Named for bool {
    const NAMES: &'static [(Self, &'static str)] =
        &[(true, "on"), (false, "off"), (true, "true"), (false, "false"), (true, "yes"), (false, "no")];
}

/// Implements [`Named`] from a list of `Variant = "name" | "alias"`.
macro_rules! names {
    ($type:ty: $($variant:ident = $($name:literal)|+),+ $(,)?) => {
        impl $crate::named::Named for $type {
            const NAMES: &'static [(Self, &'static str)] = &[$($((Self::$variant, $name)),+),+];
        }
    };
}
pub(crate) use names;
