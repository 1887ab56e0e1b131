//! `--ascii`: one ASCII character in place of each sign, so that nothing moves.

/// Those of our signs that a terminal may draw as emoji, two cells wide.
pub const EMOJI: &str = "↩▶↖↗↘↙";

const REPLACEMENTS: [(&str, char); 29] = [
    ("♛", 'Q'),
    ("─━−–—┄", '-'),
    ("│┃┆", '|'),
    ("╲↘↖", '\\'),
    ("╱↙↗", '/'),
    ("┌┐└┘╭╮╰╯┬┼├┤┏┓┗┛", '+'),
    ("┴", '+'),
    ("✗", 'X'),
    ("×", 'x'),
    ("↩←◂", '<'),
    ("→▸▶", '>'),
    ("↑▲△", '^'),
    ("↓▼✓", 'v'),
    ("★◆", '*'),
    ("●", '@'),
    ("○•", 'o'),
    ("■█▇▉▊▋▌▖▗▘▝▀▐▞▚▛▜▙▟", '#'),
    ("·…░", '.'),
    ("⋮", ':'),
    ("⊥", '!'),
    ("≈", '~'),
    ("Δ", 'd'),
    ("‖▅▆", '='),
    ("▁", '_'),
    ("▂", '.'),
    ("▃▄", ':'),
    ("“”", '"'),
    ("‘’", '\''),
    ("▏▎▍", '|'),
];

pub fn replacement(symbol: &str) -> char {
    let mut known = REPLACEMENTS.into_iter();
    let entry = known.find(|(signs, _)| signs.contains(symbol));
    entry.map_or('?', |(_, ascii)| ascii)
}
