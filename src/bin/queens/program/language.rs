//! The languages that code is shown in.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::text::{Message, msg};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(to_string = "python", serialize = "py")]
    Python,
    #[strum(to_string = "cpp", serialize = "c", serialize = "c++")]
    Cpp,
    Java,
    Rust,
    /// Derived from the Python.
    Pseudo,
}

impl Language {
    pub fn title(self) -> Message {
        match self {
            Language::Python => msg!(language.python),
            Language::Cpp => msg!(language.cpp),
            Language::Java => msg!(language.java),
            Language::Rust => msg!(language.rust),
            Language::Pseudo => msg!(language.pseudo),
        }
    }

    /// How its files' names end, if it has any.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Language::Python => Some("py"),
            Language::Cpp => Some("cpp"),
            Language::Java => Some("java"),
            Language::Rust => Some("rs"),
            Language::Pseudo => None,
        }
    }

    /// What begins a comment.
    pub fn comment(self) -> &'static str {
        match self {
            Language::Python | Language::Pseudo => "#",
            Language::Cpp | Language::Java | Language::Rust => "//",
        }
    }
}
