//! The languages that code is shown in.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Language {
    #[default]
    Python,
    Cpp,
    Java,
    Rust,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Language::Python => "Python",
            Language::Cpp => "C++",
            Language::Java => "Java",
            Language::Rust => "Rust",
        }
    }

    /// How its files' names end.
    pub fn extension(self) -> &'static str {
        match self {
            Language::Python => "py",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Rust => "rs",
        }
    }

    /// What begins a comment.
    pub fn comment(self) -> &'static str {
        match self {
            Language::Python => "#",
            Language::Cpp | Language::Java | Language::Rust => "//",
        }
    }
}
