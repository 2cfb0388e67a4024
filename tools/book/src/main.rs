//! `cargo book`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use book::dist;
use book::labs::Module;
use clap::{Parser, Subcommand, ValueEnum};
use mdbook_preprocessor::Preprocessor;

/// Builds and checks The Ladder.
#[derive(Parser)]
#[command(bin_name = "cargo book", args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Open the book in a browser once it is built
    #[arg(long)]
    open: bool,
    /// Leave out the labs, and compile no WebAssembly
    #[arg(long)]
    no_labs: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Build the book, and write a zip of it and a PDF into target/dist
    Dist {
        /// The Chromium or Chrome that prints the PDF: a name on PATH, or a path
        #[arg(long, value_name = "PROGRAM", default_value = "chromium")]
        chromium: PathBuf,
    },
    /// Act as a preprocessor for plain `mdbook`
    #[command(hide = true)]
    Preprocess {
        stage: Stage,
        /// mdBook first asks `supports RENDERER`, and takes success for yes
        question: Vec<String>,
    },
}

#[derive(Clone, ValueEnum)]
enum Stage {
    Ladder,
    Katex,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    match arguments.command {
        None => build(arguments.open, !arguments.no_labs),
        Some(Command::Dist { chromium }) => pack(&chromium),
        Some(Command::Preprocess { question, .. }) if !question.is_empty() => Ok(()),
        Some(Command::Preprocess { stage, .. }) => match stage {
            Stage::Ladder => preprocess(&book::Prepare { labs: false }),
            Stage::Katex => preprocess(&book::Math),
        },
    }
}

fn build(open: bool, labs: bool) -> Result<()> {
    let root = root()?;
    let module = if labs { Module::compile(&root)? } else { None };
    let front_page = book::build(&root, module.as_ref())?.join("index.html");
    println!("The book is built. Open {}", front_page.display());
    if open {
        open::that_detached(&front_page).context("could not start a browser")?;
    }
    Ok(())
}

fn pack(chromium: &Path) -> Result<()> {
    let root = root()?;
    let site = book::build(&root, Module::compile(&root)?.as_ref())?;
    let stem = root.join("target/dist").join(dist::NAME);
    let (zip, pdf) = (stem.with_extension("zip"), stem.with_extension("pdf"));
    dist::write_zip(&site, &zip)?;
    println!("Wrote {}", zip.display());
    dist::write_pdf(&site, chromium, &pdf)?;
    println!("Wrote {}", pdf.display());
    Ok(())
}

fn preprocess(stage: &dyn Preprocessor) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    // mdBook empties the site after this, but copies into it whatever lies among the chapters.
    book::single_files::write(&context.root.join(&context.config.book.src))?;
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, &stage.run(&context, book)?)?;
    Ok(output.flush()?)
}

/// The nearest folder with a `book.toml`, looking upwards as cargo does.
fn root() -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|dir| dir.join("book.toml").is_file());
    Ok(root.context("no book.toml here or above")?.to_owned())
}
