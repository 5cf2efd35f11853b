//! Replies about settings, help and licences.

use crate::command::Spec;
use crate::words::notices::Notice;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct SettingList {
    #[serde(serialize_with = "as_map")]
    pub settings: Vec<Setting>,
}

#[derive(Clone, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub value: String,
    pub about: &'static str,
}

fn as_map<S: serde::Serializer>(settings: &[Setting], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(settings.iter().map(|setting| (setting.name, &setting.value)))
}

#[derive(Clone, Debug, Serialize)]
pub struct Help {
    pub commands: Vec<Usage>,
    #[serde(skip)]
    pub topic: Option<&'static Spec>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Usage {
    pub name: &'static str,
    pub group: &'static str,
    pub usage: String,
    pub summary: &'static str,
    pub examples: Vec<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub struct About {
    pub version: &'static str,
    pub licence: &'static str,
    pub word_list_licence: &'static str,
    pub notices: &'static [Notice],
}

/// Paragraphs for the player, one on each line.
#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Echo {
    pub text: String,
}
