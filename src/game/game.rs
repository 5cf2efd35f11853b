//! A whole game: its rules, players, word list and history.

use super::{
    Board, ChallengeRule, Clocks, Draft, Effect, Event, Finish, GameKind, History, IllegalMove,
    Impossible, Player, Puzzle, RuleSet, Rules, Seat, Setup, State, StepId, View,
};
use crate::tiles::{Bag, Points, Seed};
use crate::words::HouseWords;

/// Tells one game from every other, through all its saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

/// Which words count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum LexiconId {
    /// `wordnik`.
    #[default]
    BuiltIn,
    Family,
    /// Any word goes.
    Unchecked,
    Installed(String),
    File(std::path::PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub rules: Rules,
    pub players: Vec<Player>,
    pub kind: GameKind,
    pub title: Option<String>,
    pub clocks: Option<Clocks>,
    /// Whether the weaker bots may play words that are not in the list.
    pub bot_phonies: bool,
    pub word_list: LexiconId,
    /// Whether `word_list` is a guess: its record names no list, or one that is not installed.
    pub lexicon_guessed: bool,
    /// The list that its record names, where that is not installed and `word_list` stands in.
    pub missing_lexicon: Option<String>,
    pub house_words: HouseWords,
    /// Whether the player had help before the end, as [`GameKind::is_helped_by`] defines it.
    pub helped: bool,
    /// Whether every hand and the bag's order are on show.
    pub revealed: bool,
    setup: Setup,
    pub history: History,
}

impl Setup {
    /// An empty board and a full bag, shuffled by the seed.
    pub fn fresh(rules: &Rules, seats: usize, seed: Seed) -> Setup {
        Setup {
            board: Board::empty(rules.layout.side()),
            scores: vec![Points::ZERO; seats],
            to_move: Seat(0),
            scoreless: 0,
            bag: Bag::shuffled(&rules.tiles.all(), seed),
        }
    }
}

impl Game {
    /// Starts a game from `setup`; `begin` deals or sets the first hands.
    pub fn new(
        rules: Rules,
        players: Vec<Player>,
        setup: Setup,
        kind: GameKind,
        begin: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>,
    ) -> Result<Game, IllegalMove> {
        if players.len() != setup.scores.len() {
            return Err(Impossible::Seat.into());
        }
        let mut draft = Draft::new(&rules, &State::new(&setup, &rules)?);
        begin(&mut draft)?;
        let (events, state) = draft.into_parts();
        let kind = match (kind, rules.set) {
            (GameKind::Dealt, RuleSet::Duplicate) => GameKind::Duplicate,
            (kind, _) => kind,
        };
        Ok(Game {
            id: GameId(Seed::fresh().0),
            rules,
            players,
            kind,
            title: None,
            clocks: None,
            bot_phonies: false,
            word_list: LexiconId::BuiltIn,
            lexicon_guessed: false,
            missing_lexicon: None,
            house_words: HouseWords::new(),
            helped: false,
            revealed: false,
            setup,
            history: History::new(events, state),
        })
    }

    /// The same players and rules with another history.
    pub fn with_history(&self, history: History) -> Game {
        Game {
            rules: self.rules.clone(),
            players: self.players.clone(),
            kind: self.kind.clone(),
            title: self.title.clone(),
            clocks: self.clocks.clone(),
            word_list: self.word_list.clone(),
            missing_lexicon: self.missing_lexicon.clone(),
            house_words: self.house_words.clone(),
            setup: self.setup.clone(),
            history,
            ..*self
        }
    }

    /// Gives it a word list that is no guess.
    pub fn settle_list(&mut self, list: LexiconId) {
        (self.word_list, self.lexicon_guessed, self.missing_lexicon) = (list, false, None);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn undealt_state(&self) -> State {
        State::new(&self.setup, &self.rules).expect("the setup was checked when the game was made")
    }

    pub fn state(&self) -> &State {
        self.history.state()
    }

    pub fn draft(&self) -> Draft<'_> {
        Draft::new(&self.rules, self.state())
    }

    /// A player's step from here. Tiles are drawn unless a score sheet is being typed in.
    pub fn next_step(&self) -> Result<Draft<'_>, IllegalMove> {
        let (mut draft, typing) = (self.draft(), self.kind == GameKind::Sheet);
        if draft.state().recording != typing {
            draft.push(Event::Recording(typing))?;
        }
        Ok(draft)
    }

    /// Ends a step's game if it has had all its turns.
    pub fn end_at_turn_limit(&self, draft: &mut Draft) -> Result<(), IllegalMove> {
        let state = draft.state();
        if self.kind.turn_limit().is_some_and(|limit| state.turn >= limit) && !state.is_over() {
            draft.push(Event::Ended(Finish::Called))?;
        }
        Ok(())
    }

    /// The position that a step was taken from; for the root, its own.
    pub fn state_before(&self, step: StepId) -> State {
        self.history.state_at(self.history.step(step).parent.unwrap_or(step))
    }

    /// A scratch game whose history starts at `state`. Its root has no entries to ask for.
    pub fn branch_from(&self, state: &State) -> Game {
        self.with_history(History::new(Vec::new(), state.clone()))
    }

    pub fn view(&self) -> View<'_> {
        View::of_mover(&self.rules, self.state())
    }

    /// In duplicate, the sum of the top plays so far.
    pub fn top_total(&self) -> Option<Points> {
        (self.rules.set == RuleSet::Duplicate).then_some(self.state().top_total)
    }

    pub fn seed(&self) -> Seed {
        self.setup.bag.seed()
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.players[seat.0].name
    }

    /// The points that a seat of a dealt game or a score sheet began with.
    pub fn head_start(&self, seat: Seat) -> Points {
        if self.setup.board.is_empty() { self.setup.scores[seat.0] } else { Points::ZERO }
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> + '_ {
        self.state().seats().filter(|seat| self.players[seat.0].bot.is_none())
    }

    /// The puzzle, while it is waiting for its answer.
    pub fn open_puzzle(&self) -> Option<&Puzzle> {
        if self.history.cursor() == StepId::ROOT { self.kind.puzzle() } else { None }
    }

    /// Whether doing that now would make it count as helped.
    pub fn is_helped_by(&self, effect: Effect) -> bool {
        let (state, challenges) = (self.state(), self.rules.challenge != ChallengeRule::Void);
        !state.is_over() && self.kind.is_helped_by(effect, state.turn > 0, challenges)
    }

    /// Whether hands are kept from each other: only in a dealt game that is still being played.
    pub fn keeps_secrets(&self) -> bool {
        self.kind.is_dealt()
            && !self.revealed
            && !self.state().is_over()
            && self.people().next().is_some()
    }

    /// Whether the people at the terminal may see that seat's tiles, past ones included.
    pub fn shows_tiles_of(&self, seat: Seat) -> bool {
        !self.keeps_secrets() || self.people().eq([seat])
    }

    /// Whether nothing would be lost by replacing `other` with this game.
    pub fn contains(&self, other: &Game) -> bool {
        (&self.rules, &self.players, &self.setup, &self.kind)
            == (&other.rules, &other.players, &other.setup, &other.kind)
            && (&self.word_list, &self.title) == (&other.word_list, &other.title)
            && other
                .house_words
                .iter()
                .all(|(word, ruling)| self.house_words.get(word) == Some(ruling))
            && self.history.contains(&other.history)
    }

    /// Whether it is a deal that nobody has done anything with.
    pub fn is_untouched(&self) -> bool {
        self.history.steps().len() == 1 && self.is_bare() && self.kind.is_dealt()
    }

    /// An untouched deal is not, and nor is a finished puzzle that its seed can set again.
    pub fn is_worth_keeping(&self) -> bool {
        let is_done = self.kind.puzzle().is_some_and(|puzzle| puzzle.seed.is_some())
            && self.state().is_over()
            && self.history.lines().len() == 1
            && self.is_bare();
        !is_done && !self.is_untouched()
    }

    /// With no note, mark or house word.
    fn is_bare(&self) -> bool {
        self.history.steps().iter().all(|step| step.notes.is_empty())
            && self.history.marks().is_empty()
            && self.house_words.is_empty()
    }
}
