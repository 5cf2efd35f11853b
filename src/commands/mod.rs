//! The commands. Each file holds one, or a few that are one idea, from its [`Spec`] to the text of its
//! reply. This file holds the [`Command`] enum, and `table` lists the specs.
//!
//! A few files serve several commands: `read` and `dispatch` are the path of every line, `startup`
//! begins a session, and `conditions` and `selection` choose words for study.

mod allow;
mod bag;
mod bench;
mod board;
mod cards;
mod challenge;
mod check;
mod clock;
mod conditions;
mod correct;
mod daily;
mod define;
mod delete;
mod dispatch;
mod endgame;
mod expect;
mod export;
mod finish;
mod fit;
mod hand;
mod help;
mod hint;
mod infer;
mod lexicon;
mod load;
mod mark;
mod moves;
mod new;
mod par;
mod peg;
mod people;
mod play;
mod position;
mod puzzle;
mod quit;
mod quiz;
mod read;
mod recap;
mod record;
mod rematch;
mod review;
mod rules;
mod save;
mod search;
mod season;
mod selection;
mod selfplay;
mod set;
mod sim;
mod source;
mod startup;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod train;
mod tree;
mod tutorial;
mod undo;
mod walk;
mod why;

pub use expect::Echo;
pub use load::Loaded;
pub use new::NewArgs;
pub use play::dash_spelled_out;
pub use read::parse;
pub use source::Sourced;
pub use startup::Overrides;
pub use table::{Group, find_spec, specs};
pub use tutorial::end_tutorial;
pub use walk::{Stop, Way};

use crate::engine::SearchControl;
use crate::game::{Effect, Spelling};
use crate::line;
use crate::line::{Target, Typed, TypedMove, TypedPlay};
use crate::session::{Result, Session};
use crate::storage::Place;
use crate::view::Reply;

pub type Spec = line::Spec<Command>;

/// What a command's arguments do.
pub trait Action {
    /// This decides which kinds of game allow the command, and whether it counts as help.
    fn effect(&self, session: &Session) -> Effect;

    /// After an error, the session must be as it was.
    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply>;

    /// The tiles that it finds words for. Any unfinished game whose rack they are counts as helped.
    fn tiles_named(&self) -> Option<&Typed> {
        None
    }

    /// Whether `expect` skips this command, and reads the reply of the one before it.
    fn keeps_last_reply(&self) -> bool {
        false
    }
}

macro_rules! commands {
    ($($variant:ident($args:ty),)*) => {
        /// One command, as the shell runs it. Those for playing, history and saving can be written out;
        /// every command can be parsed from its line.
        ///
        /// ```
        /// use tilerack::Command;
        ///
        /// assert_eq!("undo 2".parse::<Command>()?, Command::Undo(2));
        /// assert_eq!("play RAG 3 8 d".parse::<Command>()?, Command::Play("RAG 3 8 d".parse()?));
        /// # Ok::<(), tilerack::Error>(())
        /// ```
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Command {
            /// Lays a word.
            Play(TypedPlay),
            /// Trades these tiles with the bag.
            Exchange(Typed),
            /// Gives up the turn.
            Pass,
            /// Ends the game now.
            Finish,
            /// Goes back so many steps, or as far as there are any.
            Undo(usize),
            /// Goes forward so many steps, or as far as there are any.
            Redo(usize),
            /// Jumps to a turn, a mark or another line.
            Goto(Target),
            /// Names this position, for [`Target::Name`].
            Mark(String),
            /// Writes a note on the last move.
            Note(String),
            /// Saves the game with all its lines; with `None`, under its last name or the date.
            Save(Option<Place>),
            /// Opens a saved game or a GCG record.
            Load(Place),
            /// Asks to leave.
            Quit,
            // These cannot be named outside the crate, so they stay free to change.
            $(#[doc(hidden)] $variant(Box<$args>),)*
        }

        $(#[doc(hidden)]
        impl From<$args> for Command {
            fn from(args: $args) -> Command {
                Command::$variant(Box::new(args))
            }
        })*

        impl Command {
            fn into_action(self) -> Box<dyn Action> {
                match self {
                    Command::Play(play) => Box::new(play::MoveArgs(TypedMove::Play(play))),
                    Command::Exchange(it) => Box::new(play::MoveArgs(TypedMove::exchange(it))),
                    Command::Pass => Box::new(play::MoveArgs(TypedMove::Pass)),
                    Command::Finish => Box::new(finish::FinishArgs),
                    Command::Undo(steps) => Box::new(undo::UndoArgs(steps)),
                    Command::Redo(steps) => Box::new(undo::RedoArgs(steps)),
                    Command::Goto(target) => Box::new(undo::GotoArgs(target)),
                    Command::Mark(name) => Box::new(mark::MarkArgs(name)),
                    Command::Note(text) => Box::new(mark::NoteArgs(text)),
                    Command::Save(place) => Box::new(save::SaveArgs(place)),
                    Command::Load(place) => Box::new(load::LoadArgs(place)),
                    Command::Quit => Box::new(quit::QuitArgs),
                    $(Command::$variant(args) => args,)*
                }
            }
        }
    };
}

commands! {
    About(help::AboutArgs),
    Allow(allow::AllowArgs),
    Bag(bag::BagArgs),
    Bench(bench::BenchArgs),
    Board(board::BoardArgs),
    Bonus(challenge::BonusArgs),
    Cards(cards::CardsArgs),
    Cgp(position::CgpArgs),
    Challenge(challenge::ChallengeArgs),
    Check(check::CheckArgs),
    CheckOdds(train::CheckOddsArgs),
    Clock(clock::ClockArgs),
    Correct(correct::CorrectArgs),
    Daily(daily::DailyArgs),
    Deal(hand::DealArgs),
    Define(define::DefineArgs),
    Delete(delete::DeleteArgs),
    Draw(hand::DrawArgs),
    Echo(expect::EchoArgs),
    Endgame(endgame::EndgameArgs),
    Expect(expect::ExpectArgs),
    Export(export::ExportArgs),
    Fit(fit::FitArgs),
    GiveUp(puzzle::GiveUpArgs),
    Hand(hand::HandArgs),
    Help(help::HelpArgs),
    Hint(hint::HintArgs),
    Hooks(search::HooksArgs),
    Infer(infer::InferArgs),
    Leave(moves::LeaveArgs),
    Leaves(train::LeavesArgs),
    Lexicon(lexicon::LexiconArgs),
    Log(board::LogArgs),
    Moves(moves::MovesArgs),
    New(new::NewArgs),
    Odds(train::OddsArgs),
    Overtime(clock::OvertimeArgs),
    Par(par::ParArgs),
    Peg(peg::PegArgs),
    People(people::PeopleArgs),
    Pick(fit::PickArgs),
    Plan(par::PlanArgs),
    Position(position::PositionArgs),
    Preview(fit::PreviewArgs),
    Puzzle(puzzle::PuzzleArgs),
    Quiz(quiz::QuizArgs),
    Recap(recap::RecapArgs),
    Record(record::RecordArgs),
    Recording(record::RecordingArgs),
    Rematch(rematch::RematchArgs),
    Resign(finish::ResignArgs),
    Restore(delete::RestoreArgs),
    Reveal(bag::RevealArgs),
    Review(review::ReviewArgs),
    Rules(rules::RulesArgs),
    Saves(save::SavesArgs),
    Score(fit::ScoreArgs),
    Search(search::SearchArgs),
    Season(season::SeasonArgs),
    SelfPlay(selfplay::SelfPlayArgs),
    Set(set::SetArgs),
    SheetPlay(record::SheetPlayArgs),
    ShortSearch(search::ShortSearchArgs),
    Shuffle(hand::ShuffleArgs),
    Sim(sim::SimArgs),
    Source(source::SourceArgs),
    State(board::StateArgs),
    Stats(stats::StatsArgs),
    Tree(tree::TreeArgs),
    Tutorial(tutorial::TutorialArgs),
    Why(why::WhyArgs),
    Withdraw(challenge::WithdrawArgs),
}

impl Command {
    /// The play in it, so that the shell can ask what its blanks stand for.
    pub(crate) fn spelling_mut(&mut self) -> Option<&mut Spelling> {
        match self {
            Command::Play(play) => Some(&mut play.spelling),
            Command::Score(score) => Some(&mut score.0),
            Command::Correct(correct) => match &mut correct.to {
                TypedMove::Play(play) => Some(&mut play.spelling),
                _ => None,
            },
            _ => None,
        }
    }
}
