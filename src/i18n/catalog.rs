//! What a catalog is. A message is a trait's method, so a missing translation does not compile.

use super::verb::{StudyVerb, Verb};

/// What a language needs besides its messages.
pub(crate) trait Grammar: Sync {
    /// Which of a noun's forms goes with a number.
    fn plural_form(&self, count: usize) -> usize;

    /// A command's name with its aliases, parted by bars, and its line in `help`.
    fn verb(&self, verb: Verb) -> (&'static str, &'static str);

    /// The same for a command of study, with what may follow it between the two.
    fn study_verb(&self, verb: StudyVerb) -> (&'static str, &'static str, &'static str);

    /// A last touch to a message that has been filled in.
    fn finish(&self, _template: &str, message: String) -> String {
        message
    }
}

/// Implements `Catalog` from lines of `name(arguments) "text with {arguments}"`.
macro_rules! translation {
    ($language:ident: $($name:ident($($argument:ident),*) $text:literal)*) => {
        impl Catalog for $language {
            $(fn $name(&self, $($argument: &dyn std::fmt::Display),*) -> String {
                self.finish($text, format!($text))
            })*
        }
    };
}

/// As `translation`, and also declares `Catalog` and `Words` with these messages.
macro_rules! original {
    ($language:ident: $($name:ident($($argument:ident),*) $text:literal)*) => {
        pub(crate) trait Catalog: Grammar {
            $(fn $name(&self, $($argument: &dyn std::fmt::Display),*) -> String;)*
        }

        /// The messages of one language.
        #[derive(Clone, Copy)]
        pub(crate) struct Words(pub(super) &'static dyn Catalog);

        impl Words {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                self.0.$name($(&$argument),*)
            })*
        }

        translation! { $language: $($name($($argument),*) $text)* }
    };
}

pub(super) use {original, translation};
