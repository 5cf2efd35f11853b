//! What a command answers, as text and as JSON.

use super::{Scene, draw_board};
use crate::storage::BoardStyle;
use crate::text::{Ink, Look, Page, Row, Text, drawn};
use serde::Serialize;
use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// `None` where the notes say it all.
    body: Option<Arc<dyn Body>>,
    /// Sentences for the player, which follow the body.
    pub notes: Vec<Text>,
    /// The board to draw before the body, if there is a new one to see.
    pub scene: Option<Box<Scene>>,
    /// Further boards, each with its own text, which the shell shows one at a time. JSON has none.
    pub slides: Vec<Reply>,
    /// Asks the session to fill `scene` in, once the command is done.
    pub shows_board: bool,
    /// Whether the player asked to leave, perhaps from inside a command file.
    pub quits: bool,
}

/// The part of a reply that is a command's own. Its fields are the JSON that scripts rely on; those
/// marked `skip` are only for showing.
pub trait Body: erased_serde::Serialize + Any + Debug + Send + Sync + RefUnwindSafe {
    fn show(&self, page: &mut Page);

    /// Whether its text tells nothing of anybody's tiles, so that the whole table may see it.
    fn is_public(&self) -> bool {
        false
    }

    /// Whether the board must stay in view, however long the text is.
    fn needs_board(&self) -> bool {
        false
    }

    /// What a screen reader is told of the board that comes with it.
    fn speak_scene(&self, scene: &Scene, page: &mut Page) {
        draw_board(scene, page);
    }
}

erased_serde::serialize_trait_object!(Body);

impl<B: Body> From<B> for Reply {
    fn from(body: B) -> Reply {
        Reply { body: Some(Arc::new(body)), ..Reply::default() }
    }
}

impl Reply {
    pub fn done(note: impl Into<Text>) -> Reply {
        Reply::default().noting([note.into()])
    }

    pub fn quitting(self, quits: bool) -> Reply {
        Reply { quits, ..self }
    }

    pub fn with_body(self, body: impl Body) -> Reply {
        Reply { body: Some(Arc::new(body)), ..self }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item: Into<Text>>) -> Reply {
        for note in notes {
            self.notes.push(note.into());
        }
        self
    }

    pub fn showing(self, scene: Scene) -> Reply {
        Reply { scene: Some(Box::new(scene)), shows_board: false, ..self }
    }

    pub fn with_slides(self, slides: Vec<Reply>) -> Reply {
        Reply { slides, ..self }
    }

    pub fn showing_board(self) -> Reply {
        Reply { shows_board: true, ..self }
    }

    /// Its body, if that is a `B`.
    pub fn body<B: Body>(&self) -> Option<&B> {
        (self.body.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The same reply with no notes and no board.
    pub fn bare(&self) -> Reply {
        Reply { body: self.body.clone(), ..Reply::default() }
    }

    pub fn is_public(&self) -> bool {
        self.body.as_ref().is_none_or(|body| body.is_public())
    }

    pub fn needs_board(&self) -> bool {
        self.scene.is_some() || self.body.as_ref().is_some_and(|body| body.needs_board())
    }

    pub fn show(&self, page: &mut Page) {
        match (&self.scene, &self.body) {
            (Some(scene), Some(body)) if scene.style == BoardStyle::Spoken => {
                body.speak_scene(scene, page)
            }
            (Some(scene), _) => draw_board(scene, page),
            (None, _) => {}
        }
        self.slides.iter().for_each(|slide| slide.show(page));
        self.show_words(page);
    }

    /// Its own text, without any board.
    pub fn show_words(&self, page: &mut Page) {
        if let Some(body) = &self.body {
            body.show(page);
        }
        self.notes.iter().for_each(|note| page.say(note));
    }

    pub fn text(&self, look: Look) -> String {
        drawn(look, |page| self.show(page))
    }

    pub fn json(&self) -> String {
        json_line(self)
    }
}

impl Serialize for Reply {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Success<'a> {
            ok: bool,
            #[serde(flatten)]
            body: Option<&'a dyn Body>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            notes: &'a [Text],
        }
        Success { ok: true, body: self.body.as_deref(), notes: &self.notes }.serialize(to)
    }
}

pub fn error_text(message: &str, look: Look) -> String {
    drawn(look, |page| page.wrap(Row::of("error: ", Ink::Bad), message))
}

/// JSON allows these characters raw, but a terminal acts on them and some readers end a line there.
pub fn json_line(value: &dyn erased_serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("replies hold only strings, numbers and lists");
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if !json.contains(is_unsafe) {
        return json;
    }
    json.chars()
        .map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() })
        .collect()
}

#[derive(Clone, Debug, Serialize)]
pub struct Written {
    pub path: String,
    /// The recent game that an overwritten save became.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_as: Option<String>,
}

impl Body for Written {
    fn show(&self, _: &mut Page) {}

    fn is_public(&self) -> bool {
        true
    }
}
