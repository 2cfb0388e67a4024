//! Which items and imports a function needs, directly or through others.

use std::collections::BTreeSet;

use crate::mentions::Names;
use crate::source::{Crate, Item, Kind, ROOT};

/// What `code` depends on, as its manifest says.
const MANIFEST: &str = include_str!("../../../code/Cargo.toml");

/// Imports from `std` that are used without being named: globs, and traits for their methods.
const UNNAMED: [&str; 9] =
    ["*", "_", "BufRead", "BuildHasher", "FromStr", "Hash", "Hasher", "Read", "Write"];

#[derive(Default)]
pub struct Reached {
    pub items: BTreeSet<usize>,
    /// Each is a module, and an index among its imports.
    pub imports: BTreeSet<(usize, usize)>,
    pub needs_another_crate: bool,
    members: BTreeSet<String>,
}

/// Where a path leads.
#[derive(Default)]
struct Route {
    imports: Vec<(usize, usize)>,
    item: Option<usize>,
    leaves_std: bool,
}

impl Reached {
    pub fn from(code: &Crate, start: usize) -> Reached {
        let mut reached = Reached::default();
        reached.keep(code, start);
        // Nothing names an `impl`. It is wanted once what it belongs to has been reached.
        loop {
            let count = reached.items.len();
            for item in 0..code.items.len() {
                if !reached.items.contains(&item) && reached.wants(code, item) {
                    reached.keep(code, item);
                }
            }
            if reached.items.len() == count {
                return reached;
            }
        }
    }

    fn wants(&self, code: &Crate, item: usize) -> bool {
        let module = code.items[item].module;
        let owner = |path: &[String]| follow(code, module, path).item;
        let is_kept = |item| self.items.contains(&item);
        match &code.items[item].kind {
            Kind::Member(block, name) => {
                let Kind::Impl(path) = &code.items[*block].kind else { return false };
                self.members.contains(name) && owner(path).is_some_and(is_kept)
            }
            Kind::TraitImpl(paths) => {
                paths.iter().filter_map(|path| owner(path)).all(is_kept)
            }
            Kind::Named | Kind::Trait(_) | Kind::Impl(_) => false,
        }
    }

    fn keep(&mut self, code: &Crate, index: usize) {
        if !self.items.insert(index) {
            return;
        }
        let item = &code.items[index];
        if let Kind::Member(block, _) = item.kind {
            self.keep(code, block);
        }
        self.members.extend(item.mentions.members.iter().cloned());
        for (index, import) in code.modules[item.module].imports.iter().enumerate() {
            if import.path[0] == "std" && UNNAMED.contains(&&*import.name) {
                self.imports.insert((item.module, index));
            }
        }
        for path in item.mentions.paths.iter().chain(&traits_used(code, item)) {
            let route = follow(code, item.module, path);
            self.imports.extend(route.imports);
            self.needs_another_crate |= route.leaves_std;
            if let Some(item) = route.item {
                self.keep(code, item);
            }
        }
    }
}

/// The crate's own traits that are in scope for `item`, and have a member that it uses.
fn traits_used(code: &Crate, item: &Item) -> Vec<Names> {
    let module = &code.modules[item.module];
    let in_scope =
        module.imports.iter().map(|import| &import.name).chain(module.named.keys());
    let is_used = |path: &Names| {
        let found =
            follow(code, item.module, path).item.map(|found| &code.items[found].kind);
        let Some(Kind::Trait(members)) = found else { return false };
        members.iter().any(|member| item.mentions.members.contains(member))
    };
    in_scope.map(|name| vec![name.clone()]).filter(is_used).collect()
}

/// Resolves `path` as the compiler would inside `module`.
fn follow(code: &Crate, module: usize, path: &[String]) -> Route {
    let [name, rest @ ..] = path else { return Route::default() };
    let here = &code.modules[module];
    let next_module = match name.as_str() {
        "crate" => Some(ROOT),
        "self" => Some(module),
        "super" => here.parent,
        _ => code.child(module, name),
    };
    if let (Some(next), [_, ..]) = (next_module, rest) {
        return follow(code, next, rest);
    }
    if let Some(item) = code.item(module, name) {
        return Route { item: Some(item), ..Route::default() };
    }
    for (index, import) in here.imports.iter().enumerate() {
        if import.name == *name && import.path != [name.as_str()] {
            let mut route = follow(code, module, &[&import.path, rest].concat());
            // A variable may share its name with an imported module.
            if route.item.is_some() || !is_local(code, module, &import.path) {
                route.imports.push((module, index));
            }
            if !route.imports.is_empty() {
                return route;
            }
        }
    }
    Route { leaves_std: !rest.is_empty() && is_dependency(name), ..Route::default() }
}

/// Whether an import's `path` begins inside the crate.
fn is_local(code: &Crate, module: usize, path: &[String]) -> bool {
    ["crate", "self", "super"].contains(&&*path[0])
        || code.child(module, &path[0]).is_some()
}

fn is_dependency(name: &str) -> bool {
    let lines = MANIFEST.lines().skip_while(|line| *line != "[dependencies]").skip(1);
    let lines = lines.take_while(|line| !line.starts_with('['));
    let mut keys = lines.filter_map(|line| line.split([' ', '.']).next());
    keys.any(|key| !key.is_empty() && key.replace('-', "_") == name)
}
