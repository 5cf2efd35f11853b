//! `new`: from options and settings to a dealt game.

mod args;
mod options;

pub use args::NewArgs;
pub use options::settle_options;

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::{
    ChallengeRule, Clocks, Effect, EndingRule, GameKind, Keyword, Level, Opening, PhoneGame,
    RuleSet,
};
use crate::line::{Offer, Opt};
use crate::session::bots::with_opening_replies;
use crate::session::turn::start;
use crate::session::{Code, Context, Current, Result, Session};
use crate::text::Text;
use crate::view::Reply;
use args::languages;

pub const NEW: Spec = Spec {
    name: "new",
    form: "[RULES|wordfeud|wwf] [LANGUAGE]",
    summary: "Start another game",
    details: "Rules are solitaire, classic, standard or duplicate. A bot is 100 to 2000, or \
        beginner, casual, club, greedy, expert or master.",
    options: NEW_OPTIONS,
    examples: &[
        ("new", "solitaire; the old game stays in `saves`"),
        ("new bot", "against an even bot; or `new easy`, `new 900`"),
        ("new players=Ann,Sam handicap=Sam:100 hints=Sam", ""),
    ],
    offers: &[&[
        Offer::Keywords(RuleSet::words),
        Offer::Keywords(PhoneGame::words),
        Offer::Keywords(languages),
    ]],
    read: |args| NewArgs::read(args).map(Command::from),
    ..Spec::PLAIN
};

/// A score sheet takes all but the last four, which are about play at this terminal.
pub const NEW_OPTIONS: &[Opt] = &[
    Opt::new("players", "A,B", "One to four names, or bots such as bot:club").offering(Offer::Bots),
    Opt::new("hand", "N", "Tiles in a hand, from 1 to the size of the set"),
    Opt::new("lexicon", "NAME|PATH|none", "The word list").offering(Offer::Lexicons),
    Opt::new("tiles", "NAME|PATH", "The tile set").offering(Offer::TileSets),
    Opt::new("board", "NAME|PATH", "The board").offering(Offer::Boards),
    Opt::new("opening", "anywhere|centre", "Where the first word goes")
        .offering(Offer::Keywords(Opening::words)),
    Opt::new("ending", "tournament|home", "How tiles left at the end count")
        .offering(Offer::Keywords(EndingRule::words)),
    Opt::new("challenge", "RULE", "void, single, double, triple, 5 or 10")
        .offering(Offer::Keywords(ChallengeRule::words)),
    Opt::switch("phonies", "With challenges, weaker bots may bluff"),
    Opt::new("bingo", "BONUS", ""),
    Opt::new("exchange", "SMALLEST-BAG", ""),
    Opt::new("scoreless", "TURNS-TO-END", ""),
    Opt::new("handicap", "NAME:POINTS|auto", "A head start; auto goes by their games so far")
        .offering(Offer::Words(&["auto"])),
    Opt::new("clock", "MINUTES[+SECONDS]", "Each player's time, and what each move adds"),
    Opt::new("hints", "NAME,...|all|none", "Who may get advice")
        .offering(Offer::Words(&["all", "none"])),
    Opt::new("seed", "NUMBER-OF-THE-DEAL", ""),
    Opt::new("deal", "FIRST-TILES-IN-ORDER", ""),
];

impl Action for NewArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let reply = new_game(current, context, self, control)?;
        self.note_list(session);
        Ok(reply)
    }
}

pub fn new_game(
    current: &mut Current,
    context: Context,
    wanted: &NewArgs,
    control: SearchControl,
) -> Result<Reply> {
    let table = settle_options(context, wanted)?;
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
    let title = wanted.phone_game.map_or(game.rules.set.word(), PhoneGame::title);
    let mut notes = vec![format!("A new {title} game, seed {seed}.")];
    notes.extend(table.notes);
    if game.rules.opening == Opening::Anywhere && game.state().board().is_empty() {
        notes.push("The first word may go anywhere.".to_owned());
    }
    let levels = game.people().filter_map(|seat| Level::from_word(game.name(seat)));
    notes.extend(
        levels.map(|level| format!("Here {level} is a person's name; the bot is `bot:{level}`.")),
    );
    if game.rules.set == RuleSet::Duplicate {
        notes.push(
            "You score your own play; then the top-scoring play goes on the board.".to_owned(),
        );
    }
    start(current, context, game, notes.into_iter().map(Text::from).collect(), control)
}
