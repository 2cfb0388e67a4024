//! `stress`.

use crate::desk::Desk;

#[test]
fn a_failure_is_shrunk_and_can_be_remade() {
    let desk = Desk::new();
    let ran = desk.run("stress circle --seconds 100 --json --save kept -- FIXTURE wrong");
    let failure = &ran.expect(1, "").json()["failure"];
    assert_eq!(
        (&failure["input"], &failure["verdict"]),
        (&"2 1 3 1\n".into(), &"wrong-answer".into())
    );
    assert_eq!(desk.read("kept/circle-stress.in"), "2 1 3 1\n");

    let remake = failure["command"].as_str().unwrap().strip_prefix("ladder ").unwrap();
    let input = desk.run(remake).stdout;
    assert_eq!(input.split_whitespace().nth(2), Some("3"));
}

#[test]
fn a_right_solution_holds_until_the_time_is_up() {
    Desk::new().run("stress circle --seconds 0.3 FIXTURE").expect(0, "No failure in");
}

#[test]
fn a_slow_solution_is_not_called_wrong() {
    let desk = Desk::new();
    let line = "stress circle --time-limit 0.05 --json";
    // How far a search gets in a given time depends on the machine.
    let mut reports = [2, 8, 32]
        .into_iter()
        .map(|seconds| desk.run(&format!("{line} --seconds {seconds} -- FIXTURE slow")));
    let report = reports.find(|ran| ran.status == 1).unwrap().json();
    assert!(report["failure"].is_null());
    assert_eq!(report["over_limit"][0]["verdict"], "time-limit");
    assert_eq!(report["over_limit"][0]["size"], 108);
    desk.run(&format!("{line} --seconds 1 --max-size 100 -- FIXTURE slow")).expect(0, "");
}

#[test]
fn a_loop_on_a_tiny_input_is_a_failure() {
    let ran =
        Desk::new().run("stress circle --time-limit 0.05 --seconds 0.3 -- FIXTURE loop");
    ran.expect(1, "Found a failure after 1 input").expect(1, "time limit: ");
}
