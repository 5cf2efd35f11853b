//! What newcomers type that is no command, and the command that they probably want.

const NEW: &str = "`new` deals another game, `rematch` one with the same players, and `goto start` goes back to the start of this one";
const OPPONENT: &str = "`new bot` starts a game against the computer, and `new beginner` an easier one; `help new` lists the levels";
const PEOPLE: &str = "`new players=Ann,Bob` starts a game for two to four people";
const END: &str =
    "`quit` leaves and keeps the game, `finish` ends it now, and `resign` gives it up";
const GIVE_UP: &str =
    "`giveup` shows the answer to a puzzle or a quiz, and `resign` gives a game up";
const PLAY: &str = "type `play` and your word, as in `play CAT`, to see where it fits";
const EXCHANGE: &str =
    "`exchange QV` trades those tiles with the bag, and `exchange *` all of them";
const HINT: &str = "`hint` gives a clue, and `moves` lists the best plays";
const LOOK_UP: &str = "`check WORD` says whether it is a word, and `define WORD` what it means";
const LEARN: &str =
    "`tutorial` teaches the game, `rules` explains it, and `help` lists the commands";
const UNDO: &str = "`undo` takes your last move back";
const RESUME: &str =
    "your last game is already open; `board` draws it, and `saves` lists the others";
const TILES: &str =
    "`hand` shows your tiles with their values, and `bag` the ones that you have not seen";
const HANDICAP: &str =
    "all play by the same rules, but a child can take a `hint`, and `allow WORD` accepts any word";
const SETTINGS: &str = "`set` lists the settings, as in `set name Ann`";

/// Each advice with the phrases that a line may begin with, parted by commas.
const POINTERS: [(&str, &str); 15] = [
    (NEW, "restart,reset,again,replay,newgame,start over,start again,play again"),
    (
        OPPONENT,
        "bot,ai,cpu,computer,opponent,difficulty,level,easy,hard,vs,versus,play bot,play computer,play against,play vs,play the",
    ),
    (PEOPLE, "players,people,family,multiplayer,add player,two players,2 players"),
    (END, "stop,end,close,pause,done,end game,gameover"),
    (GIVE_UP, "give up,i give up,surrender,forfeit"),
    (PLAY, "put,place,lay,move,word,submit,enter"),
    (EXCHANGE, "trade,discard,change,redraw,replace,dump,mulligan"),
    (HINT, "clue,tip,suggest,cheat,best,stuck,solution"),
    (LOOK_UP, "words,lookup,look up,dictionary,dict,meaning,valid,is"),
    (
        LEARN,
        "start,begin,how,what,menu,commands,instructions,manual,man,info,learn,guide,hello,hi,ls",
    ),
    (UNDO, "oops,cancel,revert,take back,takeback"),
    (RESUME, "continue,resume"),
    (TILES, "tiles,letters,values,remaining"),
    (HANDICAP, "handicap,child,kid,kids"),
    (SETTINGS, "options,config,preferences,name,theme"),
];

/// The advice for a line that was not understood, if it begins like something that people try.
pub fn pointer(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split_whitespace().map(|word| word.trim_end_matches(['?', '!', '.'])).collect();
    let begins = |phrase: &&str| words.starts_with(&phrase.split(' ').collect::<Vec<_>>());
    let found = POINTERS.iter().filter_map(|&(advice, phrases)| {
        Some((phrases.split(',').filter(begins).map(str::len).max()?, advice))
    });
    found.max_by_key(|&(length, _)| length).map(|(_, advice)| advice)
}
