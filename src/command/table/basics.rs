//! The five commands that a newcomer needs.

use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Opt, Spec};
use crate::command::{AnalysisCommand, Command, moves};

pub const WRITTEN_SCORE: Opt =
    Opt::new("score", "N", "On a score sheet: the score as it was written down");

pub const SPECS: &[Spec] = &[
    Spec {
        name: "play",
        aliases: moves::PLAY_ALIASES,
        form: "WORD ROW COLUMN a|d",
        summary: "Lay a word, across (a) or down (d)",
        details: "Give the whole word, letters on the board included, and the square of its first \
            letter. The tournament form (`8H RAG` across, `H8 RAG` down) and the comma form \
            (direction, column, row from 0, then only your own tiles) work too, even without `play`.\n\
            A blank is used for any letter that you lack. To place it yourself, write that one \
            letter in lower case, or write `?` and give its letter last.",
        options: &[WRITTEN_SCORE],
        examples: &[
            ("play RAG 3 8 d", "RAG down from row 3, column 8"),
            ("play 8H RAG", "across from row 8, column H"),
            ("h,H,7,RAG", "the same in the comma form"),
            ("play 8H RAGs", "a blank as the S"),
            ("play R?G 8 8 a U", "a blank as the U"),
        ],
        read: |args| moves::play(args).map(Command::Play),
        ..Spec::PLAIN
    },
    Spec {
        name: "exchange",
        aliases: moves::EXCHANGE_ALIASES,
        form: "TILES",
        summary: "Trade tiles with the bag, which takes your turn",
        details: "A blank is `?` or `_`. Standard rules need seven tiles in the bag. Where the \
            tiles are not known, as on a score sheet, give how many went.",
        examples: &[
            ("exchange QW", "give up the Q and the W"),
            ("exchange *", "the whole hand"),
            ("exchange 4", "four unknown tiles"),
        ],
        read: |args| args.tiles().map(Command::Exchange),
        ..Spec::PLAIN
    },
    Spec {
        name: "hint",
        summary: "Get a clue to the best play; ask again for more",
        details: "It tells first what the play scores, then where it lies, then its length and \
            first letter, and at last the play itself. Asking never changes the draws.",
        examples: &[("hint", "")],
        options: &[crate::command::spec::Opt::WORDS],
        read: |args| {
            Ok(AnalysisCommand::Hint(args.option("words", |value| value.keyword())?).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "undo",
        aliases: &["u", "back"],
        form: "[N]",
        summary: "Take back your last move and try another",
        details: "Everything goes back, the bag and a bot's reply too. Nothing is lost: `redo` \
            goes forward again, and if you play something else, `tree` shows both tries.",
        examples: &[("undo", ""), ("undo 2", "two steps back")],
        read: |args| steps(args).map(Command::Undo),
        ..Spec::PLAIN
    },
    Spec {
        name: "quit",
        aliases: &["exit", "q", "bye"],
        summary: "Leave; the game will be here when you come back",
        details: "Ctrl-D does the same. In a script it skips the remaining lines.",
        examples: &[("quit", "")],
        read: |_| Ok(Command::Quit),
        ..Spec::PLAIN
    },
];

pub fn steps(args: &mut Args) -> Parsed<usize> {
    args.optional("a number of steps").map_or(Ok(1), Value::count)
}
