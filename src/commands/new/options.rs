//! Settles a new game's rules, players and word list, from what was asked for and the settings.

use super::args::{Handicap, NewArgs, USUAL_BOT, WantedBot};
use crate::game::Rating;
use crate::game::{
    Draft, Game, GameKind, IllegalMove, Keyword, Level, LexiconId, Player, RuleSet, Rules, Setup,
    in_series,
};
use crate::session::describe::seat_among;
use crate::session::library::language::{list_for, tiles_for};
use crate::session::library::{find_board, find_tiles, language, list_name};
use crate::session::results::{even_head_starts, ratings, shared_games};
use crate::session::{Code, Context, Result};
use crate::storage::{Home, Settings};
use crate::text::counted;
use crate::tiles::{Points, Seed, TileSet};
use std::sync::Arc;

/// A game as it was asked for, before any tile is drawn.
pub struct GameOptions {
    pub rules: Rules,
    players: Vec<Player>,
    /// By seat.
    head_starts: Vec<Points>,
    list: LexiconId,
    pub notes: Vec<String>,
}

impl GameOptions {
    pub fn begin(
        &self,
        seed: Seed,
        kind: GameKind,
        begin: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>,
    ) -> Result<Game> {
        let setup = Setup {
            scores: self.head_starts.clone(),
            ..Setup::fresh(&self.rules, self.players.len(), seed)
        };
        let mut game = Game::new(self.rules.clone(), self.players.clone(), setup, kind, begin)?;
        game.word_list = self.list.clone();
        Ok(game)
    }
}

pub fn settle_options(context: Context, wanted: &NewArgs) -> Result<GameOptions> {
    let (library, defaults) = (context.library, context.settings);
    let mut notes = Vec::new();
    let named = match (wanted.opponent, wanted.players.clone()) {
        (Some(bot), None) => {
            let level =
                if let WantedBot::Of(level) = bot { level } else { even_bot(context, &mut notes) };
            Some(vec![Player::person(&defaults.name), Player::bot(level)])
        }
        (Some(_), Some(_)) => {
            return Err(Code::BadArgument
                .because("name the bot once: in `players=`, as in `players=Me,bot:club`"));
        }
        (None, players) => players,
    };
    let several =
        wanted.phone_game.is_some() || named.as_ref().is_some_and(|players| players.len() > 1);
    let set = wanted.rules.unwrap_or(if several { RuleSet::Standard } else { defaults.rules });
    let mut players = seat_players(set, named, &defaults.name)?;
    let names: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
    if let Some(hinted) = &wanted.hints {
        players.iter_mut().for_each(|player| player.has_hints = false);
        for name in hinted {
            players[seat_among(&names, name)?.0].has_hints = true;
        }
    }
    let head_starts = head_starts(&wanted.handicaps, &players, context, &mut notes)?;
    let (list, tiles) = list_and_tiles(library.home(), wanted, defaults.lexicon_and_tiles(set))?;
    let usual_board = wanted.phone_game.map(Keyword::word).unwrap_or(&defaults.board);
    let board = find_board(wanted.board.as_deref().unwrap_or(usual_board))?;
    let usual = Rules::new(set, players.len(), tiles, board);
    let usual = wanted.phone_game.into_iter().fold(usual, |rules, game| game.amend(rules));
    let ending = wanted.ending.unwrap_or(usual.ending);
    let usual = usual.with_ending(ending);
    let rules = Rules {
        hand_size: wanted.hand.unwrap_or(defaults.hand.min(usual.tiles.size())),
        opening: wanted.opening.unwrap_or(usual.opening),
        // Alone, there is nobody to challenge a bad word unless that is asked for.
        challenge: wanted.challenge.unwrap_or(
            if players.len() > 1 && wanted.phone_game.is_none() {
                defaults.challenge
            } else {
                usual.challenge
            },
        ),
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
    let (list, about_list) = library.find_list(&list, &rules.tiles)?;
    notes.extend(about_list);
    let is_built_in = matches!(list, LexiconId::BuiltIn | LexiconId::Family);
    notes.extend(wanted.phone_game.filter(|_| is_built_in).map(|game| {
        format!(
            "{} has its own word list, which tilerack does not have, so some words differ. This game goes by {}; `lexicon=` takes another.",
            game.title(),
            list_name(&list)
        )
    }));
    notes.extend(language::notes(library, &list, &rules.tiles)?);
    Ok(GameOptions { rules, players, head_starts, list, notes })
}

/// A script plays the same game whatever has been played before, so it gets the usual bot.
fn even_bot(context: Context, notes: &mut Vec<String>) -> Level {
    let games = if context.interactive {
        context.home.statistics().unwrap_or_default().games
    } else {
        Vec::new()
    };
    // Helped games count here, since whoever took hints will take them again.
    let ratings = ratings(&games, true);
    let Some(own) = ratings.last() else { return USUAL_BOT };
    let rating = Rating((own.value.0 + 25) / 50 * 50).clamp(Rating::LOWEST, Rating::EXPERT);
    notes.push(format!(
        "Going by your {} against bots, bot:{rating} should be an even match.",
        counted(ratings.len(), "game")
    ));
    Level::Rated(rating)
}

/// By seat. Points that are given go over those of `auto`.
fn head_starts(
    wanted: &[Handicap],
    players: &[Player],
    context: Context,
    notes: &mut Vec<String>,
) -> Result<Vec<Points>> {
    let names: Vec<&str> = players.iter().map(|player| &*player.name).collect();
    let mut points = vec![Points::ZERO; names.len()];
    if !wanted.is_empty() && names.len() == 1 {
        return Err(Code::BadArgument.because("a head start needs an opponent; add `players=`"));
    } else if wanted.contains(&Handicap::Auto) {
        if players.iter().any(|player| player.bot.is_some()) {
            return Err(Code::BadArgument
                .because("`handicap=auto` is for people; `new bot` picks an even opponent"));
        }
        let found = even_head_starts(&names, &shared_games(context)?);
        let unknown: Vec<&str> = names
            .iter()
            .zip(&found)
            .filter(|(_, it)| it.is_none())
            .map(|(name, _)| *name)
            .collect();
        points = found.into_iter().map(Option::unwrap_or_default).collect();
        if !unknown.is_empty() {
            notes.push(format!("There is no whole game to go by yet for {}.", in_series(&unknown)));
        } else if points.iter().all(|&it| it == Points::ZERO) {
            notes.push("Their games have been even, so nobody has a head start.".to_owned());
        }
    }
    for handicap in wanted {
        if let Handicap::Given(name, given) = handicap {
            points[seat_among(&names, name)?.0] = *given;
        }
    }
    let ahead = names.iter().zip(&points).filter(|(_, points)| **points > Points::ZERO);
    notes.extend(ahead.map(|(name, points)| format!("{name} has a head start of {points}.")));
    Ok(points)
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

/// The name of a new game's word list, and its tiles. `usual` has the names in the settings.
fn list_and_tiles(
    home: &Home,
    wanted: &NewArgs,
    (usual_list, usual_tiles): (&str, &str),
) -> Result<(String, Arc<TileSet>)> {
    if let (Some(game), Some(_), None) = (wanted.phone_game, &wanted.language, &wanted.tiles) {
        return Err(Code::BadArgument.because(format!(
            "only the English tiles of {} are built in; for another language, give its tiles with `tiles=PATH`",
            game.title()
        )));
    }
    let own_tiles = wanted.language.as_deref().or(wanted.phone_game.map(Keyword::word));
    let list = match (&wanted.lexicon, own_tiles) {
        (Some(list), _) => list.clone(),
        (None, Some(tiles)) => list_for(home, &*find_tiles(tiles)?, usual_list)?,
        (None, None) => usual_list.to_owned(),
    };
    let tiles = match wanted.tiles.as_deref().or(own_tiles) {
        Some(named) => find_tiles(named)?,
        None => tiles_for(home, &list, find_tiles(usual_tiles)?),
    };
    Ok((list, tiles))
}
