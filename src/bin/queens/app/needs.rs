//! What a screen of some size will want to show. The app hears it before that screen is drawn, so
//! that drawing itself starts no work.

#[derive(Debug, Default)]
pub struct Needs {
    /// The paths of the calls whose sizes the tree shows.
    pub call_sizes: Vec<Vec<usize>>,
    /// Whether there is room for the sketch of the whole tree.
    pub sketch: bool,
    /// The boards that the gallery has room for.
    pub gallery: Option<Grid>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn boards(self) -> usize {
        self.columns * self.rows
    }
}
