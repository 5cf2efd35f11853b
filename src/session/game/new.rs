//! The `new` command: from its options and the settings to a dealt game.

use super::bots::with_opening_replies;
use super::start::start;
use crate::command::NewGame;
use crate::engine::SearchControl;
use crate::game::{
    ChallengeRule, Clocks, Draft, Game, GameKind, IllegalMove, Keyword, Level, Player, RuleSet,
    Rules, Setup, WordList,
};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::library::{Library, find_board, language};
use crate::session::reply::Reply;
use crate::session::{Code, Result};
use crate::storage::Settings;
use crate::tiles::Seed;

/// A game as it was asked for, before any tile is drawn.
pub struct GameOptions {
    rules: Rules,
    players: Vec<Player>,
    list: WordList,
    pub notes: Vec<String>,
}

impl GameOptions {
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

pub fn new_game(
    current: &mut Current,
    context: &Context,
    wanted: &NewGame,
    control: SearchControl,
) -> Result<Reply> {
    let table = settle_options(context.library, wanted, context.settings)?;
    let seed = wanted.seed.unwrap_or(current.next_seed());
    let fixed =
        wanted.deal.as_ref().map(|deal| table.rules.tiles.read_tiles(&deal.0)).transpose()?;
    let mut game = table.begin(seed, GameKind::Dealt, |draft| {
        fixed.into_iter().try_for_each(|tiles| draft.fix_draws(tiles))?;
        draft.deal_hands()
    })?;
    if wanted.phonies && game.rules.challenge == ChallengeRule::Void {
        return Err(Code::BadArgument
            .because("`phonies=yes` needs challenges; add `challenge=single` or another rule"));
    }
    game.bot_phonies = wanted.phonies;
    game.clocks = wanted.clock.map(|control| Clocks::new(control, game.players.len()));
    game.helped = wanted.deal.is_some();
    let game = with_opening_replies(context, game, control)?;
    let mut notes = vec![format!("A new {} game, seed {seed}.", game.rules.set.word())];
    notes.extend(table.notes);
    let levels = game.people().filter_map(|seat| Level::from_word(game.name(seat)));
    notes.extend(
        levels
            .map(Level::word)
            .map(|level| format!("Here {level} is a person's name; the bot is `bot:{level}`.")),
    );
    if game.rules.set == RuleSet::Duplicate {
        notes.push(
            "You score your own play; then the top-scoring play goes on the board.".to_owned(),
        );
    }
    start(current, context, game, notes, control)
}

/// Settles the rules, players and word list from what was asked for and the defaults.
pub fn settle_options(
    library: &Library,
    wanted: &NewGame,
    defaults: &Settings,
) -> Result<GameOptions> {
    let named = match (wanted.opponent, wanted.players.clone()) {
        (Some(level), None) => Some(vec![Player::person(&defaults.name), Player::bot(level)]),
        (Some(_), Some(_)) => {
            return Err(Code::BadArgument
                .because("name the bot once: in `players=`, as in `players=Me,bot:club`"));
        }
        (None, players) => players,
    };
    let several = named.as_ref().is_some_and(|players| players.len() > 1);
    let set = wanted.rules.unwrap_or(if several { RuleSet::Standard } else { defaults.rules });
    let players = seat_players(set, named, &defaults.name)?;
    let (list, tiles) =
        language::list_and_tiles(library.home(), wanted, defaults.lexicon_and_tiles(set))?;
    let board = find_board(wanted.board.as_deref().unwrap_or(&defaults.board))?;
    let usual = Rules::new(set, players.len(), tiles, board);
    let ending = wanted.ending.unwrap_or(usual.ending);
    let usual = usual.with_ending(ending);
    let rules = Rules {
        hand_size: wanted.hand.unwrap_or(defaults.hand.min(usual.tiles.size())),
        opening: wanted.opening.unwrap_or(usual.opening),
        // Alone, there is nobody to challenge a bad word unless that is asked for.
        challenge: wanted.challenge.unwrap_or(if players.len() > 1 {
            defaults.challenge
        } else {
            usual.challenge
        }),
        bingo: wanted.bingo.unwrap_or(usual.bingo),
        exchange_minimum: wanted.exchange.unwrap_or(usual.exchange_minimum),
        scoreless_limit: wanted.scoreless.unwrap_or(usual.scoreless_limit),
        ..usual
    };
    if set == RuleSet::Duplicate && rules.challenge != usual.challenge {
        return Err(
            Code::BadArgument.because("duplicate has nobody to challenge; leave `challenge=` out")
        );
    } else if set == RuleSet::Duplicate && (wanted.exchange.or(wanted.scoreless)).is_some() {
        return Err(Code::BadArgument.because(
            "duplicate has no exchanges and no scoreless turns; leave `exchange=` and `scoreless=` out",
        ));
    } else if rules.hand_size > rules.tiles.size() {
        return Err(Code::BadArgument.because(format!(
            "`hand=` runs from 1 to {}, the size of the tile set",
            rules.tiles.size()
        )));
    }
    let (list, mut notes) = library.find_list(&list, &rules.tiles)?;
    notes.extend(language::notes(library, &list, &rules.tiles)?);
    Ok(GameOptions { rules, players, list, notes })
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
