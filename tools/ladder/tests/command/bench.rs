//! `bench`.

use judge::measurements::{Measurements, Reason, Role};

use crate::desk::Desk;

const QUICK: &str =
    "bench circle --no-rival --max-size 10000 --cut-off 0.05 --save data.json";

#[test]
fn bench_records_one_problem_and_keeps_the_rest() {
    let desk = Desk::new();
    let ran = desk.run(&format!("{QUICK} --json --against -- FIXTURE wrong"));
    assert_eq!(ran.expect(0, "").stdout, desk.read("data.json"));
    let first: Measurements = serde_json::from_str(&ran.stdout).unwrap();
    let results = &first.problems["circle"];

    let best = results.series("fast-power").unwrap();
    assert_eq!(
        (best.score, best.stop, best.points.len()),
        (100, None, results.inputs.len())
    );
    assert!(best
        .points
        .iter()
        .all(|point| point.milliseconds > 0.0 && point.peak_kib > 0));
    let simulate = results.series("simulate").unwrap();
    assert_eq!(simulate.score, 30);
    assert_eq!(simulate.stop.unwrap().reason, Reason::TooSlow { milliseconds: 50 });
    let yours = results.series("yours").unwrap();
    let stop = yours.stop.unwrap();
    assert_eq!((yours.role, stop.size, stop.reason), (Role::Reader, 4, Reason::Failed));

    desk.write("data.json", ran.stdout.replace("\"circle\"", "\"another\""));
    desk.run(&QUICK.replace("0.05", "30").replace("10000", "100")).expect(0, "refused");
    let second: Measurements = serde_json::from_str(&desk.read("data.json")).unwrap();
    assert_eq!(&second.problems["another"], results);
    let stop = second.problems["circle"].series("simulate").unwrap().stop.unwrap();
    assert_eq!((stop.size, stop.reason), (100, Reason::PastCapacity));
}

#[test]
fn bench_leaves_other_files_alone() {
    let desk = Desk::new();
    desk.write("data.json", r#"{"precious": true}"#).run(QUICK).expect(2, "left alone");
    assert_eq!(desk.read("data.json"), r#"{"precious": true}"#);
    desk.run("bench circle --save absent/data.json").expect(2, "cannot write");
}

#[test]
#[ignore = "needs g++"]
fn bench_brings_its_own_rival() {
    let report = Desk::new().run("bench circle --max-size 2 --json").json();
    let series = report["problems"]["circle"]["series"].as_array().unwrap();
    let rival = series.last().unwrap();
    assert_eq!((&rival["role"], &rival["score"]), (&"rival".into(), &100.into()));
}
