//! No files import each other in a cycle. A folder's `mod.rs` stands for the folder, so its own
//! files may use what it defines.

use crate::scratch::{files_under, in_project};
use std::collections::{BTreeMap, BTreeSet};

/// A module's path below the crate, as in `game::state`.
type Module = Vec<String>;

/// Each module with the full paths that its `use` lines name.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let root = in_project("src");
    let mut found = BTreeMap::new();
    for file in files_under(&root) {
        let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let Some(name) = name.strip_suffix(".rs").filter(|name| !name.contains("tests")) else {
            continue;
        };
        let module: Module =
            name.split('/').filter(|&part| part != "mod").map(str::to_owned).collect();
        let text = std::fs::read_to_string(&file).unwrap().replace("\npub use ", "\nuse ");
        let lines = text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
        let paths = lines.flat_map(expand).map(|path| absolute(&module, &path)).collect();
        found.insert(module, paths);
    }
    found
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn expand(line: &str) -> Vec<String> {
    let Some(close) = line.find('}') else { return vec![line.split_whitespace().collect()] };
    let open = line[..close].rfind('{').unwrap();
    let each = |item| expand(&format!("{}{item}{}", &line[..open], &line[close + 1..]));
    line[open + 1..close].split(',').flat_map(each).collect()
}

fn absolute(module: &Module, path: &str) -> Module {
    let mut full = module.clone();
    for part in path.split("::") {
        match part {
            "crate" => full.clear(),
            "super" => drop(full.pop()),
            "self" => {}
            _ => full.push(part.to_owned()),
        }
    }
    full
}

/// The module that defines what a path names, following re-exports.
fn home_of(path: &[String], all: &BTreeMap<Module, Vec<Module>>) -> Option<Module> {
    let depth = (1..=path.len()).rfind(|&depth| all.contains_key(&path[..depth]))?;
    let (module, item) = (&path[..depth], path.get(depth));
    let exported = all[module].iter().find(|used| {
        item.is_some() && used.last() == item && used.len() > depth + 1 && used.starts_with(module)
    });
    exported
        .and_then(|used| all.contains_key(&used[..=depth]).then(|| home_of(used, all))?)
        .or(Some(module.to_vec()))
}

#[test]
fn no_files_import_each_other() {
    let all = imports();
    let needs = |(module, paths): (&Module, &Vec<Module>)| {
        let homes = paths.iter().filter_map(|path| home_of(path, &all));
        (module.clone(), homes.filter(|home| !module.starts_with(home)).collect())
    };
    let graph: BTreeMap<Module, BTreeSet<Module>> = all.iter().map(needs).collect();
    assert!(
        graph[&vec!["game".to_owned(), "draft".to_owned()]]
            .contains(&vec!["game".to_owned(), "state".to_owned()])
    );
    let reaches = |from: &Module, to: &Module| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(module) = pending.pop() {
            pending.extend(graph[module].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(to)
    };
    let mut cycles = String::new();
    for (module, needed) in &graph {
        let back = needed.iter().filter(|other| reaches(other, module));
        let back: Vec<String> = back.map(|other| other.join("::")).collect();
        if !back.is_empty() {
            cycles += &format!("\n{} -> {}", module.join("::"), back.join(", "));
        }
    }
    assert!(cycles.is_empty(), "these imports are on a cycle:{cycles}");
}
