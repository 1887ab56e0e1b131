//! How a question came to show its answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The index of the user's choice.
    Chosen(usize),
    Revealed,
}

impl Reply {
    /// Among this many choices, which are numbered from 1.
    pub fn of_digit(digit: u32, choices: usize) -> Option<Self> {
        let index = (digit as usize).checked_sub(1)?;
        (index < choices).then_some(Reply::Chosen(index))
    }
}
