//! WordNet and dictd dictionaries on this machine. Nothing is read until a word is looked up, and a
//! file that cannot be read is a dictionary without that word.

use super::files::{self, LIST_LIMIT};
use crate::formats::dictionaries::{dictd, wordnet};
use crate::words::definitions::{
    Dictionary, Entry, PartOfSpeech, Reference, Relation, Sense, sorted_line,
};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Names the folders to search in place of the usual ones, as `PATH` would. Empty means none.
const FOLDERS_VARIABLE: &str = "TILERACK_DICTIONARIES";
const USUAL_FOLDERS: [&str; 8] = [
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
    "/usr/local/opt/wordnet/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/share/dictd",
    "/usr/local/share/dictd",
    "/usr/local/share/dict",
];
/// dictd files that hold translations, synonyms, acronyms or places, by the start of their names.
const NOT_DEFINITIONS: [&str; 6] = ["freedict", "moby", "vera", "gaz", "devil", "mueller"];
/// The longest synset is about 13,000 bytes.
const LONGEST_SYNSET: u64 = 16 << 10;
/// How many of a word's synsets are read for each part of speech.
const SYNSETS: usize = 6;

/// WordNet first, since its glosses are the shortest and the most modern.
pub fn find() -> Vec<Box<dyn Dictionary + Send + Sync>> {
    let folders: Vec<PathBuf> = match std::env::var_os(FOLDERS_VARIABLE) {
        Some(chosen) => std::env::split_paths(&chosen).filter(|path| path.is_dir()).collect(),
        None => USUAL_FOLDERS.map(PathBuf::from).into(),
    };
    let wordnet = folders.iter().find(|folder| folder.join("index.noun").is_file());
    let wordnet = wordnet.map(|folder| Box::new(WordNet::at(folder)) as _);
    let files = folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut others: Vec<Dictd> = files.filter_map(|file| Dictd::at(&file.path())).collect();
    tiny_sort::stable::sort_by_key(&mut others, |dictd| {
        (dictd.name != "wn", dictd.name != "gcide", dictd.name.clone())
    });
    wordnet.into_iter().chain(others.into_iter().map(|dictd| Box::new(dictd) as _)).collect()
}

/// A file that is read whole when first needed.
struct Index(PathBuf, OnceLock<Vec<u8>>);

impl Index {
    fn at(path: PathBuf) -> Index {
        Index(path, OnceLock::new())
    }

    fn bytes(&self) -> &[u8] {
        let read = || self.0.is_file().then(|| files::read(&self.0, LIST_LIMIT).ok())?;
        self.1.get_or_init(|| read().unwrap_or_default())
    }
}

fn read_part(path: &Path, part: Range<u64>) -> Option<Vec<u8>> {
    let (mut file, mut bytes) = (path.is_file().then(|| File::open(path).ok())??, Vec::new());
    file.seek(SeekFrom::Start(part.start)).ok()?;
    file.take(part.end - part.start).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The files of each of [`wordnet::PARTS`].
struct WordNet([WordNetPart; 4]);

struct WordNetPart {
    part: PartOfSpeech,
    index: Index,
    irregular: Index,
    data: PathBuf,
}

impl WordNet {
    fn at(folder: &Path) -> WordNet {
        WordNet(wordnet::PARTS.map(|(name, part)| WordNetPart {
            part,
            index: Index::at(folder.join(format!("index.{name}"))),
            irregular: Index::at(folder.join(format!("{name}.exc"))),
            data: folder.join(format!("data.{name}")),
        }))
    }

    fn sense(&self, files: &WordNetPart, offset: u64, word: &str, is_first: bool) -> Option<Sense> {
        let synset = files.synset(offset)?;
        let mut sense = wordnet::sense(&synset, word, files.part)?;
        let labels =
            wordnet::usage_labels(&synset).filter_map(|at| wordnet::label(&self.0[0].synset(at)?));
        labels.for_each(|label| sense.note_label(&label));
        // WordNet leaves many insults unlabelled, but they are later senses that name a person.
        sense.is_coarse |= !is_first && wordnet::is_person(&synset);
        Some(sense)
    }
}

impl WordNetPart {
    fn synset(&self, offset: u64) -> Option<String> {
        let bytes = read_part(&self.data, offset..offset.saturating_add(LONGEST_SYNSET))?;
        Some(String::from_utf8_lossy(bytes.split(|&byte| byte == b'\n').next()?).into_owned())
    }
}

impl Dictionary for WordNet {
    fn name(&self) -> &str {
        "WordNet"
    }

    fn entry(&self, word: &str) -> Entry {
        let word = word.to_lowercase();
        let (mut ranked, mut references) = (Vec::new(), Vec::new());
        for files in &self.0 {
            let base =
                sorted_line(files.irregular.bytes(), &word).and_then(|line| line.split(' ').next());
            references
                .extend(base.map(|base| Reference::new(base, Relation::Form, Some(files.part))));
            let line = sorted_line(files.index.bytes(), &word).and_then(wordnet::index_line);
            let Some(line) = line else { continue };
            let senses = line
                .offsets
                .iter()
                .take(SYNSETS)
                .filter_map(|&at| self.sense(files, at, &word, at == line.offsets[0]));
            ranked.extend(senses.enumerate().map(|(rank, sense)| (rank, line.attested, sense)));
        }
        // The first sense of each part of speech, the better attested first; then the second ones.
        tiny_sort::stable::sort_by_key(&mut ranked, |&(rank, attested, _)| {
            (rank, std::cmp::Reverse(attested))
        });
        references.retain(|base| !base.word.eq_ignore_ascii_case(&word));
        references.dedup_by(|a, b| a.word == b.word);
        Entry { senses: ranked.into_iter().map(|(_, _, sense)| sense).collect(), references }
    }
}

struct Dictd {
    name: String,
    index: Index,
}

impl Dictd {
    fn at(index: &Path) -> Option<Dictd> {
        let name = index.file_name()?.to_str()?.strip_suffix(".index")?;
        let defines = !NOT_DEFINITIONS.iter().any(|start| name.starts_with(start));
        defines.then(|| Dictd { name: name.to_owned(), index: Index::at(index.to_owned()) })
    }

    fn text(&self, place: Range<u64>) -> Option<Vec<u8>> {
        read_part(&self.index.0.with_extension("dict"), place.clone()).or_else(|| {
            let packed = self.index.0.with_extension("dict.dz");
            let chunks = dictd::Chunks::read(&read_part(&packed, 0..dictd::LONGEST_HEADER)?)?;
            chunks.text(place, |part| read_part(&packed, part))
        })
    }
}

impl Dictionary for Dictd {
    fn name(&self) -> &str {
        &self.name
    }

    fn entry(&self, word: &str) -> Entry {
        let entries =
            dictd::places(self.index.bytes(), word).take(SYNSETS).filter_map(|at| self.text(at));
        let entries: Vec<String> =
            entries.map(|entry| String::from_utf8_lossy(&entry).into_owned()).collect();
        dictd::entry(&entries, word)
    }
}
