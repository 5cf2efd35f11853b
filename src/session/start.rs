//! Starting games: `new` and `position`.

use super::library::{find_board, find_tiles};
use super::reply::{Reply, Started};
use super::wording::sentence;
use super::{Code, Result, Session};
use crate::command::NewGame;
use crate::engine::SearchControl;
use crate::formats::cgp::CgpPosition;
use crate::formats::text::excerpt;
use crate::game::{
    Draft, Game, GameKind, IllegalMove, Keyword, Layout, Player, RuleSet, Rules, Setup, StepId,
    WordList,
};
use crate::storage::{Place, Settings};
use crate::tiles::{Seed, TileSet};

/// The solitaire game that needs no file and cannot fail.
pub fn first_game(seed: Seed) -> Game {
    let (tiles, layout) = (TileSet::english().into(), Layout::standard().into());
    let rules = Rules::new(RuleSet::Solitaire, 1, tiles, layout);
    let setup = Setup::fresh(&rules, 1, seed);
    let players = vec![Player::person(&Settings::default().name)];
    Game::new(rules, players, setup, GameKind::Dealt, |draft| draft.deal_hands())
        .expect("the English set can deal one hand")
}

/// A game as it was asked for, before any tile is drawn.
pub struct Table {
    rules: Rules,
    players: Vec<Player>,
    list: WordList,
    pub notes: Vec<String>,
}

impl Table {
    pub fn begin(
        &self,
        seed: Seed,
        kind: GameKind,
        begin: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>,
    ) -> Result<Game> {
        let setup = Setup::fresh(&self.rules, self.players.len(), seed);
        let mut game = Game::new(self.rules.clone(), self.players.clone(), setup, kind, begin)?;
        game.word_list = self.list.clone();
        Ok(game)
    }
}

impl Session {
    pub(super) fn new_game(&mut self, wanted: &NewGame, control: SearchControl) -> Result<Reply> {
        let table = self.lay_table(wanted, &self.settings)?;
        let seed = wanted.seed.unwrap_or(self.seeds.next());
        let fixed =
            wanted.deal.as_ref().map(|deal| table.rules.tiles.read_tiles(&deal.0)).transpose()?;
        let mut game = table.begin(seed, GameKind::Dealt, |draft| {
            fixed.into_iter().try_for_each(|tiles| draft.fix_draws(tiles))?;
            draft.deal_hands()
        })?;
        game.helped = wanted.deal.is_some();
        let game = self.open_play(game, control)?;
        let mut notes = vec![format!("A new {} game, seed {seed}.", game.rules.set.word())];
        notes.extend(table.notes);
        if game.rules.set == RuleSet::Duplicate {
            notes.push(
                "You score your own play; then the top-scoring play goes on the board.".to_owned(),
            );
        } else if game.people().count() > 1 && self.keeper.is_some() && !self.settings.pause {
            notes.push(
                "`set pause yes` waits between turns, so that you can swap seats.".to_owned(),
            );
        }
        Ok(self.start(game, notes, control))
    }

    /// Replaces the game, and tells of the new one.
    pub(super) fn start(
        &mut self,
        game: Game,
        notes: Vec<String>,
        control: SearchControl,
    ) -> Reply {
        let kept = self.replace_game(game);
        let history = &self.game.history;
        let opening =
            if self.game.people().next().is_some() { StepId::ROOT } else { history.cursor() };
        let started = Started {
            events: self.log_rows(&self.game.entries(&[opening])),
            result: self.ending(control),
            ..self.arrival()
        };
        Reply::from(started).noting(notes).noting(kept).showing(self.scene())
    }

    /// Settles the rules, players and word list from what was asked for and the defaults.
    pub(super) fn lay_table(&self, wanted: &NewGame, defaults: &Settings) -> Result<Table> {
        let several = wanted.players.as_ref().is_some_and(|players| players.len() > 1);
        let set = wanted.rules.unwrap_or(if several { RuleSet::Standard } else { defaults.rules });
        let players = seat_players(set, wanted.players.clone(), &defaults.name)?;
        let (usual_list, usual_tiles) = defaults.lexicon_and_tiles(set);
        let tiles = find_tiles(wanted.tiles.as_deref().unwrap_or(usual_tiles))?;
        let board = find_board(wanted.board.as_deref().unwrap_or(&defaults.board))?;
        let usual = Rules::new(set, players.len(), tiles, board);
        let rules = Rules {
            hand_size: wanted.hand.unwrap_or(defaults.hand.min(usual.tiles.size())),
            opening: wanted.opening.unwrap_or(usual.opening),
            ending: wanted.ending.unwrap_or(usual.ending),
            // Alone, there is nobody to challenge a bad word unless that is asked for.
            challenge: wanted.challenge.unwrap_or(if players.len() > 1 {
                defaults.challenge
            } else {
                usual.challenge
            }),
            ..usual
        };
        if set == RuleSet::Duplicate && rules.challenge != usual.challenge {
            return Err(Code::BadArgument
                .because("duplicate has nobody to challenge; leave `challenge=` out"));
        } else if rules.hand_size > rules.tiles.size() {
            return Err(Code::BadArgument.because(format!(
                "`hand=` runs from 1 to {}, the size of the tile set",
                rules.tiles.size()
            )));
        }
        let list = wanted.lexicon.as_deref().unwrap_or(usual_list);
        let (list, notes) = self.library.find_list(list, &rules.tiles)?;
        Ok(Table { rules, players, list, notes })
    }

    pub(super) fn position(&mut self, position: CgpPosition) -> Result<Reply> {
        let rules = &self.game.rules;
        let is_current = |name: &str, current: &str| name.eq_ignore_ascii_case(current);
        let tiles = position.tiles.as_deref().filter(|name| !is_current(name, rules.tiles.name()));
        let tiles = tiles.map_or(Ok(rules.tiles.clone()), find_tiles)?;
        let board = position.board.as_deref().filter(|name| !is_current(name, rules.layout.name()));
        let board = board.map_or(Ok(rules.layout.clone()), find_board)?;
        let (list, missing) = self.list_named_in_file(position.lexicon.as_deref(), &tiles);
        let mut game = position.into_game(tiles, board)?;
        game.word_list = list;
        let missing = missing.map(|message| sentence(&message));
        Ok(self.start(game, Vec::from_iter(missing), SearchControl::none()))
    }

    /// The list that a record or a position names if it is here, or else the current one and why.
    pub(super) fn list_named_in_file(
        &self,
        name: Option<&str>,
        tiles: &TileSet,
    ) -> (WordList, Option<String>) {
        let current = self.game.word_list.clone();
        let kept = super::library::list_name(&current);
        let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case(&kept)) else {
            return (current, None);
        };
        // Somebody else's file must not make us read a path of its choosing.
        let is_name = matches!(Place::parse(name), Place::Name(_));
        match is_name.then(|| self.library.find_list(name, tiles)) {
            Some(Ok((list, _))) => (list, None),
            _ => {
                let name = excerpt(name);
                (current, Some(format!("the word list {name} is not installed, so {kept} is kept")))
            }
        }
    }

    /// Where the game stands after a jump, or at its start.
    pub(super) fn arrival(&self) -> Started {
        let seed = match &self.game.kind {
            GameKind::Puzzle(puzzle) => puzzle.seed,
            _ => self.game.kind.is_dealt().then(|| self.game.seed()),
        };
        Started { standing: self.standing(), seed, events: Vec::new(), result: None }
    }
}

fn seat_players(set: RuleSet, named: Option<Vec<Player>>, own_name: &str) -> Result<Vec<Player>> {
    let mut players = named.unwrap_or_else(|| match set {
        RuleSet::Standard if own_name == Settings::default().name => {
            vec![Player::unnamed(1), Player::unnamed(2)]
        }
        RuleSet::Standard => vec![Player::person(own_name), Player::unnamed(2)],
        _ => vec![Player::person(own_name)],
    });
    if set != RuleSet::Standard && players.len() > 1 {
        let rules = set.word();
        return Err(Code::BadArgument
            .because(format!("{rules} is for one player; use `new standard` for more")));
    } else if set == RuleSet::Duplicate && players[0].bot.is_some() {
        return Err(Code::BadArgument
            .because("in duplicate the top play is the opponent; leave the bot out"));
    }
    // Names tell the players apart in every reply.
    for seat in 1..players.len() {
        let name = players[seat].name.to_lowercase();
        if players[..seat].iter().any(|earlier| earlier.name.to_lowercase() == name) {
            players[seat].name += &format!(" {}", seat + 1);
        }
    }
    Ok(players)
}
