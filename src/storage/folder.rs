//! Listing the files in a folder that a player names.

use super::StorageError;
use std::fs;
use std::path::{Path, PathBuf};

/// Everything but folders under `path`, sorted; `path` itself if it is no folder. Hidden entries
/// are passed over, and links to folders are not followed. More than `most` entries are refused.
pub fn files_under(path: &Path, most: usize) -> Result<Vec<PathBuf>, StorageError> {
    if !fs::metadata(path).map_err(StorageError::reading(path))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut files, mut folders, mut seen) = (Vec::new(), vec![path.to_owned()], 0);
    while let Some(folder) = folders.pop() {
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if folder == path => return Err(StorageError::reading(path)(error)),
            // Whoever tries to read it will name it.
            Err(_) => {
                files.push(folder);
                continue;
            }
        };
        for entry in entries {
            let entry = entry.map_err(StorageError::reading(&folder))?;
            seen += 1;
            if seen > most {
                return Err(StorageError::TooManyFiles { path: path.into(), most });
            } else if !entry.file_name().to_string_lossy().starts_with('.') {
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if is_folder { &mut folders } else { &mut files }.push(entry.path());
            }
        }
    }
    tiny_sort::stable::sort(&mut files);
    Ok(files)
}
