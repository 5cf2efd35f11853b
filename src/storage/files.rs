//! Reading a file within a limit, and writing one so that a crash leaves the old or the new.

use super::{StorageError, disk};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// For saved games and statistics, in bytes.
pub const SAVE_LIMIT: u64 = 128 << 20;
/// For word lists and leave values.
pub const LIST_LIMIT: u64 = 128 << 20;
/// For tile sets, boards, settings and other small texts.
pub const TEXT_LIMIT: u64 = 4 << 20;

const DRAFT_PREFIX: &str = ".tilerack-";
const DRAFT_SUFFIX: &str = ".tmp";
/// The system gives up at about this many too.
const MOST_LINKS: usize = 40;

/// Reads an ordinary file. Anything else is refused unopened, since a pipe could block for ever.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, StorageError> {
    read_from(path, 0, limit)
}

/// Like [`read`], without the first `offset` bytes. The limit is for the whole file.
pub fn read_from(path: &Path, offset: u64, limit: u64) -> Result<Vec<u8>, StorageError> {
    read_range(path, offset..u64::MAX, limit)
}

/// Like [`read`], for as much of `range` as the file has.
pub fn read_range(path: &Path, range: Range<u64>, limit: u64) -> Result<Vec<u8>, StorageError> {
    let failed = StorageError::reading(path);
    let too_large = || StorageError::TooLarge { path: path.into(), limit };
    let size = ordinary(path, fs::metadata(path).map_err(&failed)?)?.len();
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size.min(range.end).saturating_sub(range.start) as usize);
    let mut file = File::open(path).map_err(&failed)?;
    file.seek(SeekFrom::Start(range.start))
        .and_then(|_| file.take((limit + 1).min(range.end - range.start)).read_to_end(&mut bytes))
        .map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub(super) fn read_if_there(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StorageError> {
    match read(path, limit) {
        Err(StorageError::NotFound(_)) => Ok(None),
        other => other.map(Some),
    }
}

/// Replaces a file atomically, keeping its permissions and any link that leads to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    export(path, bytes, true)
}

/// Like [`write`], but an existing file is refused unless `overwrite` is set.
pub fn export(path: &Path, bytes: &[u8], overwrite: bool) -> Result<(), StorageError> {
    let old = fs::metadata(path).ok().map(|old| ordinary(path, old)).transpose()?;
    let outcome = match &old {
        Some(_) if !overwrite => Err(io::ErrorKind::AlreadyExists.into()),
        Some(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => follow_links(path).and_then(|target| put(&target, bytes, old.as_ref(), overwrite)),
    };
    outcome.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => StorageError::Exists(path.into()),
        _ => StorageError::writing(path)(error),
    })
}

/// Adds to a log after its first `keep` bytes, cutting off whatever a crash left behind them.
pub fn append(path: &Path, keep: u64, bytes: &[u8]) -> Result<(), StorageError> {
    let add = || {
        let mut file = disk::open(path)?;
        match file.metadata()?.len() {
            length if length < keep => return Err(io::Error::other("something has cut it short")),
            length if length > keep => file.set_len(keep)?,
            _ => {}
        }
        file.seek(SeekFrom::Start(keep))?;
        disk::write_and_sync(&file, bytes)?;
        if keep == 0 { disk::sync_folder(folder_of(path)) } else { Ok(()) }
    };
    add().map_err(StorageError::writing(path))
}

/// A file that is not there is no error.
pub fn remove(path: &Path) -> Result<(), StorageError> {
    disk::remove(path).map_err(StorageError::writing(path))
}

/// Refuses now what [`export`] would refuse after long work.
pub fn check_free(path: &Path, overwrite: bool) -> Result<(), StorageError> {
    if !overwrite && exists(path) {
        return Err(StorageError::Exists(path.into()));
    }
    new_draft(folder_of(path)).map(drop).map_err(StorageError::writing(path))
}

pub fn make_folder(path: &Path) -> Result<(), StorageError> {
    fs::create_dir_all(path).map_err(StorageError::writing(path))
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The same for every path that leads to one file.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// Like [`set_aside`], but the file itself goes.
pub fn move_aside(path: &Path) -> Result<PathBuf, StorageError> {
    let aside = set_aside(path, &read(path, SAVE_LIMIT)?)?;
    remove(path).map(|()| aside)
}

/// Copies a file that cannot be used to a free name beside it, so that nothing overwrites it.
pub(super) fn set_aside(path: &Path, bytes: &[u8]) -> Result<PathBuf, StorageError> {
    let mut number = 1;
    loop {
        let aside = path.with_added_extension(format!("aside-{number}"));
        match export(&aside, bytes, false) {
            Err(StorageError::Exists(_)) => number += 1,
            outcome => return outcome.map(|()| aside),
        }
    }
}

/// The names in a folder; none if it cannot be read.
pub(super) fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

fn ordinary(path: &Path, metadata: Metadata) -> Result<Metadata, StorageError> {
    if metadata.is_file() {
        return Ok(metadata);
    }
    let what = if metadata.is_dir() { "a folder" } else { "a device or a pipe" };
    Err(StorageError::NotAFile { path: path.into(), what })
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links lead round in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn put(target: &Path, bytes: &[u8], old: Option<&Metadata>, overwrite: bool) -> io::Result<()> {
    let folder = folder_of(target);
    sweep(folder);
    let draft = new_draft(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    disk::write_and_sync(draft.as_file(), bytes)?;
    if overwrite { disk::rename(draft, target) } else { disk::rename_to_new(draft, target) }?;
    disk::sync_folder(folder)
}

/// A temporary file, locked so that another process's [`sweep`] leaves it alone.
fn new_draft(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    loop {
        let mut builder = tempfile::Builder::new();
        let draft =
            builder.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, disk::create_new)?;
        // Where files cannot be locked, nothing is swept either.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

/// Removes the temporary files of writers that were killed.
fn sweep(folder: &Path) {
    let is_draft = |name: &String| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    for path in names_in(folder).filter(is_draft).map(|name| folder.join(name)) {
        if path.is_file()
            && let Ok(draft) = File::open(&path)
            && draft.try_lock().is_ok()
        {
            fs::remove_file(&path).ok();
        }
    }
}
