//! The solutions that are measured.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{ensure, Result};
use include_dir::{include_dir, Dir};
use judge::measurements::{Role, Series};

use crate::arguments::Kit;
use crate::files;
use crate::solution::Solution;
use crate::warden::Wardens;

/// Built in, so that an installed `ladder` needs no checkout.
static RIVALS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../rivals");

/// A solution, and what has been measured of it so far.
pub struct Entrant {
    pub solution: Solution,
    pub series: Series,
}

impl Entrant {
    fn new(name: &str, role: Role, solution: Solution) -> Self {
        let name = name.to_owned();
        Entrant {
            solution,
            series: Series { name, role, score: 0, points: vec![], stop: None },
        }
    }
}

pub fn approaches(wardens: &Wardens, kit: Kit) -> Vec<Entrant> {
    let problem = kit.problem();
    let entrant = |name| {
        let mut command = vec![wardens.ladder().into()];
        command.extend(
            ["solve", problem.statement().name, "--approach", name].map(Into::into),
        );
        Entrant::new(name, Role::Approach, Solution::portable(command))
    };
    problem.approaches().iter().map(|approach| entrant(approach.name)).collect()
}

pub fn rival(wardens: &Wardens, kit: Kit) -> Result<Entrant> {
    let sources = files::scratch()?;
    RIVALS.extract(sources.path())?;
    let source = sources.path().join(format!("{}.cpp", kit.problem().statement().name));
    Ok(Entrant::new("rival", Role::Rival, Solution::from_file(wardens, &source, false)?))
}

pub fn reader(
    wardens: &Wardens,
    file: Option<&Path>,
    command: &[OsString],
) -> Result<Entrant> {
    ensure!(
        file.is_none() || command.is_empty(),
        "give --against a file or a command, not both"
    );
    let name = file
        .and_then(Path::file_name)
        .map_or("yours".into(), |name| name.to_string_lossy());
    Ok(Entrant::new(&name, Role::Reader, Solution::new(wardens, file, command, false)?))
}
