use super::Scratch;
use crate::formats::samples::assert_refused;
use crate::storage::{Place, files};

#[test]
fn text_with_a_separator_or_an_extension_is_a_path() {
    assert_eq!(Place::parse("club night"), Place::Name("club night".into()));
    for text in ["./game", "game.save", "../game"] {
        assert_eq!(Place::parse(text), Place::Path(text.into()));
    }
    assert_eq!(Some(Place::path("~/game")), std::env::home_dir().map(|home| home.join("game")));
}

#[test]
fn only_an_ordinary_file_within_its_limit_is_read() {
    let scratch = Scratch::new();
    let path = scratch.put("list.txt", "12345");
    assert_eq!(files::read(&path, 5).unwrap(), b"12345");
    assert_refused(files::read(&path, 4), "too large");
    assert_refused(files::read(&scratch.path(""), 5), "is a folder");
    assert_refused(files::read(&scratch.path("none"), 5), "there is no file");
    #[cfg(unix)]
    assert_refused(files::read("/dev/zero".as_ref(), 5), "a device");
}

#[test]
fn an_export_replaces_a_file_only_when_told_to() {
    let scratch = Scratch::new();
    let path = scratch.put("game.gcg", "old");
    assert_refused(files::export(&path, b"new", false), "overwrite=yes");
    assert_eq!(scratch.text("game.gcg"), "old");
    files::export(&path, b"new", true).unwrap();
    assert_eq!(scratch.text("game.gcg"), "new");
    assert_refused(files::write(&scratch.path("none/game.gcg"), b""), "folder does not exist");
}

#[test]
fn what_a_killed_writer_left_behind_is_cleared_away() {
    let scratch = Scratch::new();
    scratch.put(".tilerack-abcdef.tmp", "half");
    files::write(&scratch.path("game.save"), b"whole").unwrap();
    assert_eq!(files::names_in(&scratch.path("")).collect::<Vec<_>>(), ["game.save"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    let (real, link) = (scratch.put("real", "old"), scratch.path("link"));
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", &link).unwrap();
    files::write(&link, b"new").unwrap();
    assert!(link.is_symlink() && scratch.text("real") == "new");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
    assert_refused(files::write(&real, b"newer"), "permission is denied");
}
