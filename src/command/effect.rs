//! What each command does to the game in hand. No arm is a wildcard, so a new command does not
//! compile until somebody has decided.

use super::*;
use crate::game::Effect::{self, *};

/// What decides an effect, besides the command itself.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    /// Whether replies are read as JSON, which can hold more than their text shows.
    pub json: bool,
    /// Whether the list that `pick` goes by holds the places of the player's own word.
    pub own_list: bool,
    /// Whether it installs a word list in place of the game's.
    pub replaces_list: bool,
    /// Whether it chooses questions whose answers the mover could play.
    pub asks_about_rack: bool,
}

impl Command {
    pub(crate) fn effect(&self, now: Circumstances) -> Effect {
        match self {
            Command::Play(_) | Command::Exchange(_) | Command::Pass => Moves,
            Command::Finish => Ends,
            Command::Undo(_) | Command::Goto(_) => Rewinds,
            // There is nothing ahead until something else has gone back.
            Command::Redo(_) => Looks,
            Command::Mark(_) | Command::Note(_) | Command::Save(_) | Command::Quit => Looks,
            Command::Load(_) => Replaces,
            Command::Game(command) => game(command),
            Command::History(command) => history(command),
            Command::Files(command) => files(command),
            Command::Solitaire(command) => solitaire(command, now),
            Command::Words(command) => words(command, now),
            Command::Study(command) => study(command, now),
            Command::Analysis(command) => analysis(command, now),
            Command::Setup(command) => setup(command),
            Command::Engine(command) => engine(command),
            Command::Shell(command) => shell(command),
        }
    }
}

fn game(command: &GameCommand) -> Effect {
    use GameCommand::*;
    match command {
        Score(_) | State | Board(_) | Hand(_) | Rules | Shuffle | Bag | Log | Reveal(false) => {
            Looks
        }
        Reveal(true) => Advises,
        Clock => Looks,
        Challenge(_) => Moves,
        Resign => Ends,
        SetHand { .. } => Rigs,
        AddRack { .. } => Records,
        New(_) | Rematch(_) => Replaces,
    }
}

fn history(command: &HistoryCommand) -> Effect {
    use HistoryCommand::*;
    match command {
        Tree { .. } | Delete(Deletion::Save(_) | Deletion::Mark(_) | Deletion::Notes) => Looks,
        Delete(Deletion::Line(_)) => Rewinds,
    }
}

fn files(command: &FilesCommand) -> Effect {
    use FilesCommand::*;
    match command {
        // Each line of a command file has its own effect.
        Saves { .. } | Export(_) | Source(_) | Restore => Looks,
    }
}

fn solitaire(command: &SolitaireCommand, now: Circumstances) -> Effect {
    use SolitaireCommand::*;
    match command {
        // As text, par is only a score to aim at; its JSON holds the moves too.
        Par { add: false, .. } if !now.json => Looks,
        Par { .. } | Plan { .. } | AddPlan | GiveUp => Advises,
        Daily { .. } | Puzzle { .. } | OwnPuzzle { .. } => Replaces,
        Stats => Looks,
    }
}

fn words(command: &WordsCommand, now: Circumstances) -> Effect {
    use WordsCommand::*;
    match command {
        Check(_) | Judge(_) | Define(_) => ChecksWords,
        Anagram { .. } | Pattern(..) | Hooks(_) => Advises,
        Lexicon(LexiconJob::List | LexiconJob::Remove(_)) => Looks,
        Lexicon(LexiconJob::Add { .. }) if now.replaces_list => Reconfigures,
        Lexicon(LexiconJob::Add { .. }) => Looks,
        Lexicon(LexiconJob::Use(_)) | HouseWords { .. } => Reconfigures,
    }
}

fn study(command: &StudyCommand, now: Circumstances) -> Effect {
    use StudyCommand::*;
    match command {
        Search { .. } => Advises,
        // Giving up on such a quiz would solve the rack in hand.
        Quiz { .. } | Cards(_) if now.asks_about_rack => Advises,
        Quiz { .. } | QuizAgain | StopQuiz | Guess(_) | Hint | Shuffle | GiveUp | Cards(_) => Looks,
    }
}

fn analysis(command: &AnalysisCommand, now: Circumstances) -> Effect {
    use AnalysisCommand::*;
    match command {
        Pick(_) if now.own_list => Effect::Moves,
        Preview(_) if now.own_list => Looks,
        Fit(_) => Looks,
        Hint(_) | Moves(_) | Pick(_) | Preview(_) | Leave(_) => Advises,
        Sim(_) | Peg(_) | Endgame { .. } | Infer | Review(_) => Advises,
        // It reads other games, and skips any that is still being played.
        Season(..) => Looks,
    }
}

fn setup(command: &SetupCommand) -> Effect {
    use SetupCommand::*;
    match command {
        Cgp => Looks,
        Withdraw | Bonus(_) | Overtime { .. } => Rigs,
        Deal(_) | Draw => Draws,
        Scored { .. } => Moves,
        Recording(_) | Correct { .. } => Records,
        Position(_) | Record(_) => Replaces,
    }
}

fn engine(command: &EngineCommand) -> Effect {
    use EngineCommand::*;
    match command {
        Leaves(Training::Use(_)) | Odds(Training::Use(_)) => Reconfigures,
        Leaves(Training::Train { .. }) | Odds(Training::Train { .. }) => Looks,
        SelfPlay(_) | CheckOdds(_) | Bench => Looks,
    }
}

fn shell(command: &ShellCommand) -> Effect {
    use ShellCommand::*;
    match command {
        Settings(_) | Set { .. } | SaveSettings | Help(_) | About => Looks,
        Echo(_) | Expect(_) | Tutorial(_) => Looks,
    }
}
