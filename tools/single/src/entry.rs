//! Reads a problem's `PROBLEM` table, and writes the one function that replaces it.

use anyhow::{bail, Context, Result};
use code::problem::{ApproachSummary, Statement};
use syn::spanned::Spanned;
use syn::{Expr, Member};

use crate::mentions::first_path;
use crate::source::{Crate, ROOT};

/// The function that `main` calls.
pub const FUNCTION: &str = "answer_for";

pub struct Entry {
    pub statement: &'static Statement,
    pub approach: ApproachSummary,
    /// The index of [`FUNCTION`] among the items.
    pub item: usize,
    pub problem_module: usize,
    pub approach_module: Option<usize>,
}

impl Entry {
    /// Adds [`FUNCTION`] to the problem's module, where the table's paths have their meaning.
    pub fn add_to(code: &mut Crate, problem: &str, approach: &str) -> Result<Entry> {
        let known = code::find(problem).context("there is no such problem")?;
        let mut approaches = known.approaches().into_iter().enumerate();
        let (rung, approach) = approaches
            .find(|(_, known)| known.name == approach)
            .context("there is no such approach")?;

        let (problem_module, table) = find_table(code, problem)?;
        let row = &elements(field(&table.expr, "approaches")?)?[rung];
        code.add(problem_module, &function(&table, row)?)?;
        let solve = first_path(field(row, "solve")?);
        Ok(Entry {
            statement: known.statement(),
            approach,
            item: code.items.len() - 1,
            problem_module,
            approach_module: code.child(problem_module, &solve[0]),
        })
    }
}

/// A problem's module has its name, or for a keyword, a longer one that begins with it.
fn find_table(code: &Crate, problem: &str) -> Result<(usize, syn::ItemStatic)> {
    let name = problem.replace('-', "_");
    let mut modules = code.children(ROOT);
    let module = modules.find(|&module| code.modules[module].name.starts_with(&name));
    let module = module.context("the problem has no module")?;
    let table = code.item(module, "PROBLEM").context("its module has no PROBLEM")?;
    Ok((module, syn::parse_str(&code.items[table].text)?))
}

fn function(table: &syn::ItemStatic, row: &Expr) -> Result<String> {
    let write = text(field(&table.expr, "write")?);
    let steps = match field(row, "streaming")? {
        Expr::Call(some) => {
            format!("let answer = read_all(source, {})?;", text(&some.args))
        }
        _ => format!(
            "let input = read_all(source, {})?;\n    {}let answer = {}(&input);",
            text(field(&table.expr, "read")?),
            capacity_check(table, field(row, "capacity")?)?,
            text(field(row, "solve")?),
        ),
    };
    let steps = steps.replace("read_all", "crate::toolbox::scanner::read_all");
    Ok(format!(
        "
/// Reads one input, solves it, and writes the answer in the judge's format.
pub fn {FUNCTION}(
    source: &mut dyn std::io::Read,
) -> crate::toolbox::scanner::Result<String> {{
    {steps}
    let mut output = String::new();
    {write}(&answer, &mut output);
    Ok(output)
}}
"
    ))
}

/// The statements that refuse an input past `capacity`, if there can be one.
fn capacity_check(table: &syn::ItemStatic, capacity: &Expr) -> Result<String> {
    if elements(capacity).is_ok_and(|limits| limits.is_empty()) {
        return Ok(String::new());
    }
    let (input, capacity) = (input_type(table)?, text(capacity));
    Ok(format!(
        "let capacity: &[crate::problem::Limit<{input}>] = {capacity};
    if let Some(breach) = capacity.iter().find_map(|limit| limit.breach(&input)) {{
        let cause = format!(\"past the capacity of this approach: {{breach}}\");
        return Err(crate::toolbox::scanner::Error::TooLarge(cause));
    }}
    "
    ))
}

/// The `Input` of `Problem<Input, Answer>`.
fn input_type(table: &syn::ItemStatic) -> Result<String> {
    if let syn::Type::Path(problem) = &*table.ty {
        let arguments = problem.path.segments.last().map(|last| &last.arguments);
        if let Some(syn::PathArguments::AngleBracketed(types)) = arguments {
            return Ok(text(&types.args[0]));
        }
    }
    bail!("PROBLEM is not a `Problem<Input, Answer>`")
}

fn field<'a>(literal: &'a Expr, name: &str) -> Result<&'a Expr> {
    let Expr::Struct(literal) = literal else {
        bail!("`{}` is not a struct written out in full", text(literal));
    };
    let mut fields = literal.fields.iter();
    let found = fields.find(|f| matches!(&f.member, Member::Named(own) if own == name));
    Ok(&found.with_context(|| format!("`{name}` is not written out"))?.expr)
}

fn elements(slice: &Expr) -> Result<Vec<&Expr>> {
    match slice {
        Expr::Reference(reference) => elements(&reference.expr),
        Expr::Array(array) => Ok(array.elems.iter().collect()),
        _ => bail!("`{}` is not a list written out in full", text(slice)),
    }
}

fn text(node: &impl Spanned) -> String {
    node.span().source_text().expect("the node was parsed from text")
}
