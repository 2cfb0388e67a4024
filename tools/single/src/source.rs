//! The crate's source, as a list of modules and a list of items, each with its own text.
//!
//! Text is cut at line ends. That is safe because rustfmt never puts two items on one line.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::spanned::Spanned;

use crate::mentions::{self, Mentions, Names};

/// The index of `lib.rs` among the modules.
pub const ROOT: usize = 0;

#[derive(Clone, Default)]
pub struct Crate {
    pub modules: Vec<Module>,
    pub items: Vec<Item>,
}

#[derive(Clone, Default)]
pub struct Module {
    pub name: String,
    pub parent: Option<usize>,
    /// Its `mod name` in the parent, with attributes and without the semicolon.
    pub declaration: String,
    /// The `//!` comment at its top.
    pub preface: String,
    pub imports: Vec<Import>,
    /// The index of each item that has a name of its own.
    pub named: BTreeMap<String, usize>,
}

/// One name that a `use` brings in.
#[derive(Clone)]
pub struct Import {
    /// `use`, with any attributes and visibility before it.
    pub keyword: String,
    pub path: Names,
    pub name: String,
}

#[derive(Clone)]
pub struct Item {
    pub module: usize,
    pub kind: Kind,
    /// From the end of the item before, so that comments stay with what they describe.
    pub text: String,
    pub mentions: Mentions,
}

#[derive(Clone)]
pub enum Kind {
    /// A function, type, constant or the like.
    Named,
    /// A trait, with the names of its methods and constants.
    Trait(Vec<String>),
    /// A whole `impl Trait for Type`, with the paths of the two.
    TraitImpl(Vec<Names>),
    /// The opening of an `impl Type`. Its members are items of their own.
    Impl(Names),
    /// A method or constant of the `Impl` with this index.
    Member(usize, String),
}

impl Crate {
    pub fn read(folder: &Path) -> Result<Crate> {
        let mut code = Crate::default();
        code.read_module(Module::default(), &folder.join("lib.rs"), folder)?;
        Ok(code)
    }

    fn read_module(&mut self, module: Module, file: &Path, folder: &Path) -> Result<()> {
        let index = self.modules.len();
        self.modules.push(module);
        let text = fs::read_to_string(file).map_err(anyhow::Error::from);
        let children = text.and_then(|text| self.add(index, &without_book_marks(&text)));
        for child in children.with_context(|| file.display().to_string())? {
            let folder = folder.join(&child.name);
            let file = match folder.join("mod.rs") {
                file if file.exists() => file,
                _ => folder.with_extension("rs"),
            };
            self.read_module(child, &file, &folder)?;
        }
        Ok(())
    }

    /// Adds the items of `text` to `module`, and returns the modules that it declares.
    pub fn add(&mut self, module: usize, text: &str) -> Result<Vec<Module>> {
        let file = syn::parse_file(text)?;
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut start = file.attrs.last().map_or(0, last_line);
        self.modules[module].preface += &lines[..start].concat();
        let mut children = Vec::new();
        for item in &file.items {
            let range = start..last_line(item);
            start = range.end;
            let text = lines[range.clone()].concat();
            match item {
                syn::Item::Mod(child) if child.content.is_none() => {
                    children.push(Module {
                        name: child.ident.to_string(),
                        parent: Some(module),
                        declaration: text.trim().trim_end_matches(';').to_owned(),
                        ..Module::default()
                    })
                }
                syn::Item::Use(import) => self.add_imports(module, import, &lines),
                syn::Item::Impl(block) => self.add_impl(module, block, &lines, range),
                _ => {
                    let Some(name) = name_of(item) else { continue };
                    self.modules[module].named.insert(name, self.items.len());
                    let (kind, mentions) = (kind_of(item), Mentions::of(item));
                    self.items.push(Item { module, kind, text, mentions });
                }
            }
        }
        Ok(children)
    }

    fn add_imports(&mut self, module: usize, import: &syn::ItemUse, lines: &[&str]) {
        let (first, end) = (import.span().start().line, import.use_token.span.end());
        let keyword =
            lines[first - 1..end.line - 1].concat() + &lines[end.line - 1][..end.column];
        for (path, name) in mentions::imported(&import.tree, Names::new()) {
            let keyword = keyword.clone();
            self.modules[module].imports.push(Import { keyword, path, name });
        }
    }

    fn add_impl(
        &mut self,
        module: usize,
        block: &syn::ItemImpl,
        lines: &[&str],
        range: Range<usize>,
    ) {
        let index = self.items.len();
        let mut push = |kind, range: Range<usize>, mentions| {
            self.items.push(Item { module, kind, text: lines[range].concat(), mentions });
        };
        let owner = mentions::first_path(&block.self_ty);
        if let Some((_, path, _)) = &block.trait_ {
            let owners = vec![owner, mentions::first_path(path)];
            return push(Kind::TraitImpl(owners), range, Mentions::of(block));
        }
        let mut start = block.brace_token.span.open().end().line;
        let (generics, bounds) = (&block.generics, &block.generics.where_clause);
        let self_type = &block.self_ty;
        let opening = Mentions::of(&quote::quote!(#generics #self_type #bounds));
        push(Kind::Impl(owner), range.start..start, opening);
        for member in &block.items {
            let name = match member {
                syn::ImplItem::Fn(method) => method.sig.ident.to_string(),
                syn::ImplItem::Const(constant) => constant.ident.to_string(),
                _ => continue,
            };
            let end = last_line(member);
            push(Kind::Member(index, name), start..end, Mentions::of(member));
            start = end;
        }
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> + '_ {
        let all = 0..self.modules.len();
        all.filter(move |&child| self.modules[child].parent == Some(parent))
    }

    pub fn child(&self, parent: usize, name: &str) -> Option<usize> {
        self.children(parent).find(|&child| self.modules[child].name == name)
    }

    pub fn item(&self, module: usize, name: &str) -> Option<usize> {
        self.modules[module].named.get(name).copied()
    }
}

fn name_of(item: &syn::Item) -> Option<String> {
    let name = match item {
        syn::Item::Const(item) => &item.ident,
        syn::Item::Enum(item) => &item.ident,
        syn::Item::Fn(item) => &item.sig.ident,
        syn::Item::Mod(item) => &item.ident,
        syn::Item::Static(item) => &item.ident,
        syn::Item::Struct(item) => &item.ident,
        syn::Item::Trait(item) => &item.ident,
        syn::Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn kind_of(item: &syn::Item) -> Kind {
    let syn::Item::Trait(definition) = item else { return Kind::Named };
    let members = definition.items.iter().filter_map(|member| match member {
        syn::TraitItem::Fn(method) => Some(method.sig.ident.to_string()),
        syn::TraitItem::Const(constant) => Some(constant.ident.to_string()),
        _ => None,
    });
    Kind::Trait(members.collect())
}

/// Lines count from 1, so this is also the index of the line after.
fn last_line(node: &impl ToTokens) -> usize {
    node.span().end().line
}

/// `text` without its doc-tests and its anchors for listings.
fn without_book_marks(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut in_fence = false;
    // Fences that name a language hold a diagram or a formula, which is part of the comment.
    let mut in_test = false;
    for line in text.lines() {
        let fence = doc_text(line).and_then(|doc| doc.strip_prefix("```"));
        if let (Some("" | "rust"), false) = (fence, in_fence) {
            in_test = true;
            kept.pop_if(|before| doc_text(before) == Some(""));
        }
        if !in_test && !line.trim_start().starts_with("// ANCHOR") {
            kept.push(line);
        }
        in_fence ^= fence.is_some();
        in_test &= in_fence;
    }
    kept.join("\n") + "\n"
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("///").or_else(|| line.strip_prefix("//!")).map(str::trim)
}
