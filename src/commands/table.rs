//! Every command's [`Spec`], in the groups of `help`. It drives parsing, help and completion.

use super::*;

pub struct Group {
    pub title: &'static str,
    pub specs: &'static [Spec],
}

impl Group {
    /// In the order of `help`. The first holds the five commands that a newcomer needs.
    pub const ALL: &[Group] = &[
        Group {
            title: "Start here",
            specs: &[play::PLAY, play::EXCHANGE, hint::HINT, undo::UNDO, quit::QUIT],
        },
        Group {
            title: "The game",
            specs: &[
                new::NEW,
                rematch::REMATCH,
                recap::RECAP,
                people::PEOPLE,
                rules::RULES,
                play::PASS,
                challenge::CHALLENGE,
                finish::FINISH,
                finish::RESIGN,
                clock::CLOCK,
                fit::SCORE,
                board::BOARD,
                hand::HAND,
                hand::SHUFFLE,
                bag::BAG,
                board::LOG,
                bag::REVEAL,
                board::STATE,
            ],
        },
        Group {
            title: "Side lines",
            specs: &[undo::REDO, undo::GOTO, tree::TREE, mark::MARK, mark::NOTE, delete::DELETE],
        },
        Group {
            title: "Files",
            specs: &[
                save::SAVE,
                load::LOAD,
                save::SAVES,
                delete::RESTORE,
                export::EXPORT,
                source::SOURCE,
            ],
        },
        Group {
            title: "Solitaire",
            specs: &[
                par::PAR,
                par::PLAN,
                daily::DAILY,
                puzzle::PUZZLE,
                puzzle::GIVEUP,
                stats::STATS,
            ],
        },
        Group {
            title: "Words",
            specs: &[
                check::CHECK,
                define::DEFINE,
                check::JUDGE,
                search::ANAGRAM,
                search::PATTERN,
                search::HOOKS,
                lexicon::LEXICON,
                allow::ALLOW,
                allow::BAN,
                allow::FORGET,
            ],
        },
        Group { title: "Study", specs: &[quiz::QUIZ, quiz::GUESS, search::SEARCH, cards::CARDS] },
        Group {
            title: "Analysis",
            specs: &[
                moves::MOVES,
                fit::FIT,
                fit::PREVIEW,
                fit::PICK,
                moves::LEAVE,
                sim::SIM,
                peg::PEG,
                endgame::ENDGAME,
                infer::INFER,
                review::REVIEW,
                why::WHY,
            ],
        },
        Group {
            title: "Setting up",
            specs: &[
                position::POSITION,
                position::CGP,
                hand::DEAL,
                hand::DRAW,
                record::RECORD,
                correct::CORRECT,
                challenge::WITHDRAW,
                challenge::BONUS,
                clock::OVERTIME,
            ],
        },
        Group {
            title: "The engine",
            specs: &[selfplay::SELFPLAY, train::LEAVES, train::ODDS, bench::BENCH],
        },
        Group {
            title: "The shell",
            specs: &[
                set::SET,
                help::HELP,
                tutorial::TUTORIAL,
                expect::ECHO,
                expect::EXPECT,
                help::ABOUT,
            ],
        },
    ];
}

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    Group::ALL.iter().flat_map(|group| group.specs)
}

/// By its name or an alias.
pub fn find_spec(name: &str) -> Option<&'static Spec> {
    specs().find(|spec| spec.is_named(name))
}
