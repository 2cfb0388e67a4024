//! The judge on real programs.

use std::path::{self, Path};

use serde_json::Value;

use crate::desk::{finish, Desk};

/// Programs from the write-ups, each as `PROBLEM/NAME`.
const RIGHT: &[&str] = &[
    "circle/fastpow",
    "match/fenwick",
    "match/fenwick-reversed",
    "truck/mst-lca",
    "block/differences",
    "mondriaan/row-dp",
    "team-them-up/colour-dp",
    "rotation-game/bfs",
];
const WRONG: &[&str] = &[
    "circle/cycle",
    "flower/turning-points",
    "puzzle/spfa",
    "square-destroyer/bitmask-dfs",
];
const PARTIAL: &[&str] = &[
    "match/bubble",
    "truck/floyd",
    "truck/binary-search",
    "block/simulate",
    "flower/subsets",
    "puzzle/dfs",
    "puzzle/bfs-stl",
    "puzzle/bfs-array",
];

fn report(line: &str, source: &Path) -> Value {
    finish(Desk::new().command(line).arg(source).arg("--json")).json()
}

fn on_program(subcommand: &str, program: &str) -> Value {
    let folder = std::env::var_os("LADDER_PROGRAMS").expect("LADDER_PROGRAMS is set");
    let source = path::absolute(folder).unwrap().join(format!("{program}.cpp"));
    let (problem, _) = program.split_once('/').unwrap();
    report(&format!("{subcommand} {problem}"), &source)
}

#[test]
#[ignore = "needs g++"]
fn the_rivals_score_100() {
    let rivals = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../rivals");
    for kit in judge::KITS {
        let name = kit.problem().statement().name;
        let report =
            report(&format!("judge {name}"), &rivals.join(format!("{name}.cpp")));
        assert!(report["first_failure"].is_null(), "{name}: {:#}", report["tests"]);
        assert_eq!(report["score"], 100);
    }
}

#[test]
#[ignore = "needs g++, and the write-ups' programs in LADDER_PROGRAMS"]
fn the_write_ups_right_programs_score_100() {
    for program in RIGHT {
        let report = on_program("judge", program);
        assert_eq!(report["score"], 100, "{program}: {:#}", report["tests"]);
    }
}

#[test]
#[ignore = "needs g++, and the write-ups' programs in LADDER_PROGRAMS"]
fn the_write_ups_wrong_programs_are_caught_by_judge_and_by_stress() {
    for program in WRONG {
        let report = on_program("judge", program);
        let mut tests = report["tests"].as_array().unwrap().iter();
        assert!(tests.any(|test| test["verdict"] == "wrong-answer"), "{program}");
        let report = on_program("stress --seconds 60", program);
        assert_eq!(report["failure"]["verdict"], "wrong-answer", "{program}");
    }
}

#[test]
#[ignore = "needs g++, and the write-ups' programs in LADDER_PROGRAMS"]
fn the_write_ups_slow_programs_get_partial_scores() {
    for program in PARTIAL {
        let score = on_program("judge", program)["score"].as_u64().unwrap();
        assert!((1..100).contains(&score), "{program} scores {score}");
    }
}
