//! The names that a piece of code uses. They are read off its tokens, so macros hide none.

use std::collections::BTreeSet;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::UseTree;

/// The segments of a path.
pub type Names = Vec<String>;

/// A variable that shares its name with an item counts as a use of it. That can only keep an
/// item too many.
#[derive(Clone, Default)]
pub struct Mentions {
    /// In the order in which they appear.
    pub paths: Vec<Names>,
    /// Each name after `::`, or called after `.`. Without types, that is all we know of a method.
    pub members: BTreeSet<String>,
}

impl Mentions {
    pub fn of(node: &impl ToTokens) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.collect(node.to_token_stream());
        mentions
    }

    fn collect(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let before = &tokens[..index];
            match token {
                TokenTree::Group(_) if ends_with(before, "#") => {}
                TokenTree::Group(group) => self.collect(group.stream()),
                TokenTree::Ident(name) => {
                    self.add_name(name.to_string(), before, tokens.get(index + 1));
                }
                TokenTree::Literal(literal) => self.add_captures(&literal.to_string()),
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn add_name(&mut self, name: String, before: &[TokenTree], next: Option<&TokenTree>) {
        if ends_with(before, "::") {
            self.members.insert(name.clone());
            if let [.., TokenTree::Ident(_), _, _] = before {
                self.paths.last_mut().expect("the name before began a path").push(name);
            }
        } else if ends_with(before, ".") && !ends_with(before, "..") {
            let is_called = match next {
                Some(TokenTree::Punct(mark)) => mark.as_char() == ':',
                other => matches!(other, Some(TokenTree::Group(_))),
            };
            self.members.extend(is_called.then_some(name));
        } else if !is_lone_colon(next) && !follows_fn(before) {
            self.paths.push(vec![name]);
        }
    }

    /// A format string names constants too: `"{LIMIT}"`, `"{:WIDTH$}"`.
    fn add_captures(&mut self, literal: &str) {
        let holes = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
        let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
        let names = holes.flat_map(|hole| hole.split(is_mark));
        self.paths.extend(names.map(|name| vec![name.to_owned()]));
    }
}

fn ends_with(tokens: &[TokenTree], marks: &str) -> bool {
    let mut last = tokens.iter().rev();
    marks.chars().rev().all(
        |mark| matches!(last.next(), Some(TokenTree::Punct(p)) if p.as_char() == mark),
    )
}

/// A name before a single colon is a field or a variable being declared.
fn is_lone_colon(token: Option<&TokenTree>) -> bool {
    matches!(token, Some(TokenTree::Punct(p)) if p.as_char() == ':' && p.spacing() == Spacing::Alone)
}

fn follows_fn(before: &[TokenTree]) -> bool {
    matches!(before.last(), Some(TokenTree::Ident(word)) if word == "fn")
}

/// The path that a type or an expression begins with.
pub fn first_path(node: &impl ToTokens) -> Names {
    Mentions::of(node).paths.into_iter().next().unwrap_or_default()
}

/// Each path that `tree` imports from below `prefix`, and the name that it goes by.
pub fn imported(tree: &UseTree, mut prefix: Names) -> Vec<(Names, String)> {
    let (last, alias) = match tree {
        UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            return imported(&path.tree, prefix);
        }
        UseTree::Group(group) => {
            let trees = group.items.iter();
            return trees.flat_map(|tree| imported(tree, prefix.clone())).collect();
        }
        UseTree::Name(name) => (name.ident.to_string(), None),
        UseTree::Rename(rename) => (rename.ident.to_string(), Some(&rename.rename)),
        UseTree::Glob(_) => ("*".to_owned(), None),
    };
    prefix.extend((last != "self").then_some(last));
    let name =
        alias.map_or_else(|| prefix[prefix.len() - 1].clone(), ToString::to_string);
    vec![(prefix, name)]
}
