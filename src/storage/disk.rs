//! Every system call that changes a file's content or name. They pass through here so that a test
//! can make each one fail in turn (fault injection).

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tempfile::NamedTempFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Create,
    Write,
    Sync,
    Rename,
    Link,
    Remove,
}

#[cfg(test)]
pub use faults::check;

#[cfg(not(test))]
pub fn check(_: Call) -> io::Result<()> {
    Ok(())
}

pub fn create_new(path: &Path) -> io::Result<File> {
    check(Call::Create).and_then(|()| File::create_new(path))
}

/// Opens a file for writing as it is, or makes it.
pub fn open(path: &Path) -> io::Result<File> {
    check(Call::Create)?;
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Returns once the bytes are on the disk.
pub fn write_and_sync(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    if let Err(fault) = check(Call::Write) {
        // A full disk takes what it has room for.
        return file.write_all(&bytes[..bytes.len() / 2]).and(Err(fault));
    }
    file.write_all(bytes)?;
    sync(file)
}

fn sync(file: &File) -> io::Result<()> {
    check(Call::Sync)?;
    file.sync_all().or_else(|refusal| plain_sync(file, refusal))
}

/// On macOS `sync_all` asks the drive to flush its cache, which network and FUSE volumes refuse.
#[cfg(unix)]
fn plain_sync(file: &File, refusal: io::Error) -> io::Result<()> {
    use rustix::io::Errno;
    let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS];
    match Errno::from_io_error(&refusal) {
        Some(errno) if unsupported.contains(&errno) => Ok(rustix::fs::fsync(file)?),
        _ => Err(refusal),
    }
}

#[cfg(not(unix))]
fn plain_sync(_: &File, refusal: io::Error) -> io::Result<()> {
    Err(refusal)
}

/// Makes the names in a folder survive a power cut, where the system can sync a folder at all.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    let Ok(folder) = File::open(folder) else { return Ok(()) };
    let cannot = [ErrorKind::InvalidInput, ErrorKind::Unsupported, ErrorKind::PermissionDenied];
    match sync(&folder) {
        Err(error) if cannot.contains(&error.kind()) => Ok(()),
        outcome => outcome,
    }
}

pub fn rename(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    check(Call::Rename)?;
    Ok(draft.persist(target).map(drop)?)
}

/// Like [`rename`], but an existing file is an error.
pub fn rename_to_new(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let draft = match check(Call::Link) {
        Ok(()) => match draft.persist_noclobber(target) {
            Ok(_) => return Ok(()),
            Err(failure) => failure.file,
        },
        Err(_) => draft,
    };
    // Doing both at once needs hard links on many systems, and memory sticks have none.
    match fs::symlink_metadata(target) {
        Ok(_) => Err(ErrorKind::AlreadyExists.into()),
        Err(_) => rename(draft, target),
    }
}

pub fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    let copy = |_| check(Call::Create).and_then(|()| fs::copy(from, to).map(drop));
    check(Call::Link).and_then(|()| fs::hard_link(from, to)).or_else(copy)
}

/// A file that is not there is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    match check(Call::Remove).and_then(|()| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

#[cfg(test)]
pub mod faults {
    use super::Call;
    use std::cell::RefCell;
    use std::io;

    type Plan = Box<dyn FnMut(Call) -> bool>;

    thread_local!(static PLAN: RefCell<Option<Plan>> = const { RefCell::new(None) });

    /// Does the work, while each call of this thread that `fails` chooses finds the disk full.
    pub fn during<T>(fails: impl FnMut(Call) -> bool + 'static, work: impl FnOnce() -> T) -> T {
        PLAN.set(Some(Box::new(fails)));
        let outcome = work();
        PLAN.set(None);
        outcome
    }

    pub fn check(call: Call) -> io::Result<()> {
        let fails = PLAN.with_borrow_mut(|plan| plan.as_mut().is_some_and(|fails| fails(call)));
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    #[test]
    fn a_volume_that_refuses_a_full_sync_gets_a_plain_one_but_a_failing_one_fails() {
        let file = tempfile::tempfile().unwrap();
        for (refusal, serves) in [(Errno::NOTSUP, true), (Errno::NOTTY, true), (Errno::IO, false)] {
            assert_eq!(super::plain_sync(&file, refusal.into()).is_ok(), serves, "{refusal}");
        }
    }
}
