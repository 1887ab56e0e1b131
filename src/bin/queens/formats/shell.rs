//! A user's text as one word of a command, which their shell does not expand.

/// What these mean within double quotes differs between cmd and PowerShell.
const CONTESTED: [char; 7] = ['"', '%', '$', '`', '“', '”', '„'];
/// PowerShell takes them all for a single quote.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Posix,
    Cmd,
    Powershell,
}

impl Shell {
    /// Git Bash and cmd each set a variable of their own.
    pub fn of_user() -> Self {
        let is_set = |name: &str| std::env::var_os(name).is_some();
        if !cfg!(windows) || is_set("MSYSTEM") {
            Shell::Posix
        } else if is_set("PROMPT") {
            Shell::Cmd
        } else {
            Shell::Powershell
        }
    }

    /// Wherever cmd and PowerShell have a form in common, both get that.
    pub fn quote(self, text: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "_-+./:\\".contains(c);
        match self {
            Shell::Posix => shlex::try_quote(text).unwrap_or_default().into_owned(),
            _ if !text.is_empty() && !text.starts_with('-') && text.chars().all(is_plain) => {
                text.to_owned()
            }
            Shell::Powershell if text.contains(CONTESTED) => in_single_quotes(text),
            Shell::Cmd | Shell::Powershell => in_double_quotes(text),
        }
    }
}

fn in_single_quotes(text: &str) -> String {
    let mut quoted = String::new();
    for character in text.chars() {
        if SINGLE_QUOTES.contains(&character) {
            quoted.push(character);
        }
        quoted.push(character);
    }
    format!("'{quoted}'")
}

fn in_double_quotes(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        if matches!(character, '"' | '%') {
            double_last_backslashes(&mut quoted);
        }
        match character {
            '"' => quoted += "\"\"",
            // Cmd expands `%PATH%` within quotes too, but has no variable named `"PATH"`.
            '%' => quoted += "\"%\"",
            _ => quoted.push(character),
        }
    }
    double_last_backslashes(&mut quoted);
    quoted + "\""
}

/// Before a quote, a Windows program reads them in pairs.
fn double_last_backslashes(text: &mut String) {
    let count = text.len() - text.trim_end_matches('\\').len();
    *text += &"\\".repeat(count);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `.ci/dist verify` pastes such words into the real shells.
    #[test]
    fn the_shells_of_windows_share_a_form_where_there_is_one() {
        let both = |text| [Shell::Cmd, Shell::Powershell].map(|shell| shell.quote(text));
        assert_eq!(both(r"C:\作业\mine.py"), [r"C:\作业\mine.py"; 2]);
        assert_eq!(both("it's a & b.py"), [r#""it's a & b.py""#; 2]);
        assert_eq!(both(""), [r#""""#; 2]);
        assert_eq!(both("$a's"), [r#""$a's""#, "'$a''s'"]);
        assert_eq!(both(r"a\%b"), [r#""a\\"%"b""#, r"'a\%b'"]);
    }
}
