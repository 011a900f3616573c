//! Every word that a player reads. Each message is a method of [`Words`], and one that lacks a
//! language does not compile.

/// Turns `name(arguments) { en: "..." zh: "..." ru: "..." }` into methods.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal zh: $zh:literal ru: $ru:literal })*) => {
        impl super::Words {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::English => format!($en),
                    Self::Chinese => format!($zh),
                    Self::Russian => format!($ru),
                }
            })*
        }
    };
}

mod coach;
mod engine;
mod game;
mod menu;
mod phrases;
mod records;
mod refusals;
mod rules;

/// A language, and through its methods every message in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Words {
    #[default]
    English,
    Chinese,
    Russian,
}

crate::named::names!(Words: English = "en", Chinese = "zh", Russian = "ru");
