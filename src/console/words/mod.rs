//! Every word that a player reads. Each message is a method of [`Words`].

/// Turns `name(arguments) { en: "text" }` into methods.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) { en: $en:literal })*) => {
        impl super::Words {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                format!($en)
            })*
        }
    };
}

mod engine;
mod game;
mod menu;
mod phrases;
mod records;
mod refusals;
mod rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words;
