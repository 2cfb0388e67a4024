//! Writes what was reached as one program.
//!
//! Modules are not indented: that would add to the size, and change strings that span lines.

use std::collections::BTreeMap;

use crate::entry::{Entry, FUNCTION};
use crate::reach::Reached;
use crate::source::{Crate, Import, Item, Kind, ROOT};

struct Printer<'a> {
    code: &'a Crate,
    reached: &'a Reached,
    entry: &'a Entry,
    room: Room,
}

/// How much of the size limit a file can spend on looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Ample,
    /// The toolbox loses its comments, and lines are indented with tabs.
    Tight,
}

pub fn program(code: &Crate, reached: &Reached, entry: &Entry, room: Room) -> String {
    let Entry { statement, approach, .. } = entry;
    let (title, source) = (statement.title, statement.source);
    let (name, cost, capacity) = (approach.name, approach.cost, &approach.capacity);
    let modules = Printer { code, reached, entry, room }.body(ROOT);
    let modules = if room == Room::Tight { with_tabs(&modules) } else { modules };
    let problem = &code.modules[entry.problem_module].name;
    format!(
        "\
// {title} ({source}), from The Ladder.
// Approach: {name}. Cost: {cost}. Takes: {capacity}.
// It reads standard input and writes standard output. Licence: MIT or Apache-2.0.

// Code is cut from the book's library by name, which can keep a namesake too many.
#![allow(dead_code, unused_imports)]
{modules}
fn main() -> std::process::ExitCode {{
    use std::io::{{BufRead, Write}};
    use toolbox::scanner::Error;

    let (mut input, mark) = (std::io::stdin().lock(), \"\\u{{feff}}\".as_bytes());
    if input.fill_buf().is_ok_and(|start| start.starts_with(mark)) {{
        input.consume(mark.len());
    }}
    let error = match {problem}::{FUNCTION}(&mut input) {{
        Ok(output) => {{
            let written = std::io::stdout().write_all(output.as_bytes());
            return if written.is_ok() {{ 0.into() }} else {{ 2.into() }};
        }}
        Err(error) => error,
    }};
    eprintln!(\"error: {{error}}\");
    match error {{
        Error::Bad {{ .. }} => 1.into(),
        Error::Unreadable(_) => 2.into(),
        Error::TooLarge(_) => 3.into(),
    }}
}}
"
    )
}

impl Printer<'_> {
    /// Empty if nothing in the module was reached.
    fn module(&self, index: usize) -> String {
        let module = &self.code.modules[index];
        match self.body(index) {
            body if body.is_empty() => body,
            body => format!(
                "\n{} {{\n{}{body}\n}} // mod {}\n",
                module.declaration, module.preface, module.name
            ),
        }
    }

    /// The problem comes before the toolbox, and the approach before the rest of its problem.
    fn body(&self, index: usize) -> String {
        let leading = [Some(self.entry.problem_module), self.entry.approach_module];
        let (first, others): (Vec<usize>, Vec<usize>) =
            self.code.children(index).partition(|&child| leading.contains(&Some(child)));
        let print = |modules: Vec<usize>| -> String {
            modules.into_iter().map(|child| self.module(child)).collect()
        };
        let mut others = print(others);
        if index == ROOT && self.room == Room::Tight {
            let lines = others.split_inclusive('\n');
            others = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        }
        [print(first), self.imports(index), self.items(index), others].concat()
    }

    /// One `use` for each module that names are taken from.
    fn imports(&self, module: usize) -> String {
        let mut groups: BTreeMap<(&str, String), Vec<String>> = BTreeMap::new();
        for &(_, index) in self.reached.imports.range((module, 0)..(module + 1, 0)) {
            let Import { keyword, path, name } =
                &self.code.modules[module].imports[index];
            let (last, parents) = path.split_last().expect("a path is never empty");
            let prefix = parents.iter().map(|parent| format!("{parent}::")).collect();
            let leaf =
                if last == name { name.clone() } else { format!("{last} as {name}") };
            groups.entry((keyword, prefix)).or_default().push(leaf);
        }
        let lines = groups.iter().map(|((keyword, prefix), leaves)| match &leaves[..] {
            [leaf] => format!("{keyword} {prefix}{leaf};\n"),
            _ => format!("{keyword} {prefix}{{{}}};\n", leaves.join(", ")),
        });
        paragraph(&lines.collect::<String>())
    }

    fn items(&self, module: usize) -> String {
        let mut text = String::new();
        for (index, item) in self.kept().filter(|(_, item)| item.module == module) {
            match item.kind {
                Kind::Member(..) => {}
                Kind::Impl(_) => {
                    text +=
                        &format!("{}{}}}\n", paragraph(&item.text), self.members(index));
                }
                _ if text.is_empty() => text += &paragraph(&item.text),
                _ => text += &item.text,
            }
        }
        text
    }

    fn members(&self, block: usize) -> String {
        let members = self.kept().filter_map(|(_, item)| match item.kind {
            Kind::Member(owner, _) if owner == block => Some(item.text.as_str()),
            _ => None,
        });
        members.collect::<String>().trim_start_matches('\n').to_owned()
    }

    fn kept(&self) -> impl Iterator<Item = (usize, &Item)> {
        self.reached.items.iter().map(|&index| (index, &self.code.items[index]))
    }
}

/// `text` with exactly one blank line before it, unless it is empty.
fn paragraph(text: &str) -> String {
    match text.trim_start_matches('\n') {
        "" => String::new(),
        text => format!("\n{text}"),
    }
}

fn with_tabs(text: &str) -> String {
    let tabbed = |line: &str| {
        let rest = line.trim_start_matches("    ");
        "\t".repeat((line.len() - rest.len()) / 4) + rest
    };
    text.split_inclusive('\n').map(tabbed).collect()
}
