//! Writing the game for other programs and for people.

use crate::command::{ExportPlan, Extent};
use crate::engine::SearchControl;
use crate::formats::{gcg, html, sheet, svg};
use crate::session::analysis::review::review_for_page;
use crate::session::current::Current;
use crate::session::describe::position::list_label;
use crate::session::describe::words::glossary;
use crate::session::library::Library;
use crate::session::reply::{Reply, Written};
use crate::session::wording::counted;
use crate::session::{Code, Result};
use crate::storage::files;

pub fn export(
    current: &Current,
    library: &Library,
    ExportPlan { path, overwrite, up_to, brackets }: ExportPlan,
    control: SearchControl,
) -> Result<Reply> {
    let (game, history) = (current.game(), &current.game().history);
    let format = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let steps = match up_to.unwrap_or(if format == "svg" { Extent::Here } else { Extent::End }) {
        Extent::End => history.current_line(),
        _ => history.path_to(history.cursor()),
    };
    let last = steps[steps.len() - 1];
    let lexicon = game.missing_lexicon.clone().unwrap_or_else(|| list_label(game));
    let text = match format.as_str() {
        "gcg" if brackets => gcg::write_bracketed(game, &steps, &lexicon),
        "gcg" => gcg::write(game, &steps, &lexicon),
        "svg" => svg::write(game, last, &lexicon),
        "txt" => sheet::write(game, &steps, &lexicon),
        "html" | "htm" => {
            let mut commentary = review_for_page(current, library, &steps, control)?;
            commentary.summary.push(format!("Word list: {}.", list_label(game)));
            commentary.glossary = glossary(game, library, &steps);
            html::write(game, &steps, &commentary)
        }
        _ => {
            return Err(Code::BadArgument.because(
                "the name must end in .gcg, .svg, .html or .txt, which chooses the format",
            ));
        }
    };
    files::export(&path, text.as_bytes(), overwrite)?;
    let note = format!("Wrote {} to {}.", counted(history.step(last).turn, "move"), path.display());
    Ok(Reply::from(Written { path: path.display().to_string(), kept_as: None }).noting([note]))
}
