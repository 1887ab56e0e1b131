//! What is exported, by the file's ending, and which options mean something for it.

use crate::cli::args::Export;
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Still,
    Sheet,
    Animation,
    Graph,
}

impl Kind {
    pub fn of(args: &Export) -> Result<Self, Message> {
        use Kind::{Animation, Graph, Sheet, Still};
        let path = args.output.as_path();
        let ending = path.extension().unwrap_or_default();
        let ending = ending.to_string_lossy().to_lowercase();
        let kind = match ending.as_str() {
            "svg" if args.until.is_some() => Sheet,
            "svg" => Still,
            "gif" => Animation,
            "dot" => Graph,
            _ => return Err(msg!(export.ending, path)),
        };
        let options: [(&str, bool, &[Kind]); _] = [
            ("--speed", args.speed.is_some(), &[Animation]),
            ("--size", args.size.is_some(), &[Still, Sheet, Animation]),
            ("--theme", args.theme.is_some(), &[Still, Sheet, Animation]),
            ("--no-caption", args.no_caption, &[Still, Sheet, Animation]),
            ("--footer", args.footer.is_some(), &[Still, Sheet]),
            ("--blank", args.blank, &[Still, Sheet]),
            ("--show", !args.show.is_empty(), &[Still]),
            ("--code", args.code.is_some(), &[Still]),
        ];
        for (option, is_given, kinds) in options {
            if is_given && !kinds.contains(&kind) {
                return Err(match kind {
                    Sheet => msg!(export.unused_in_sheet, option),
                    _ => msg!(export.unused, option, ending),
                });
            }
        }
        Ok(kind)
    }
}
