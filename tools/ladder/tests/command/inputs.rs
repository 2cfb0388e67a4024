//! The subcommands that run no solution.

use crate::desk::Desk;

#[test]
fn every_problem_is_listed_generated_validated_solved_and_checked() {
    let desk = Desk::new();
    for kit in judge::KITS {
        let name = kit.problem().statement().name;
        desk.run("list").expect(0, name);
        let listed = desk.run(&format!("list {name}"));
        listed.expect(0, kit.problem().default_approach()).expect(0, kit.shapes()[0].0);
        listed.expect(0, kit.problem().pitfalls()[0].name);

        let input = desk.run(&format!("gen {name} --seed 3")).stdout;
        desk.write("in", &input).write("ans", kit.answer(&input).unwrap());
        desk.run(&format!("validate {name} in")).expect(0, "valid");
        desk.write("out", desk.run(&format!("solve {name} in")).stdout);
        desk.run(&format!("check {name} in out ans")).expect(0, "ok");
    }
}

#[test]
fn solve_has_the_statuses_of_the_examples() {
    let desk = Desk::new();
    desk.write("large", "10 3 99 5").write("bad", "10 3");
    desk.run("solve circle large --approach simulate")
        .expect(3, "`fast-power` can take it");
    desk.run("solve circle bad").expect(1, "line 1");
}

#[test]
fn gen_names_what_it_can_make() {
    let desk = Desk::new();
    desk.run("gen circle --shape square").expect(2, "choose from random");
    desk.run("gen circle --size 0").expect(2, "must be 1 to");
    assert_ne!(
        desk.run("gen circle --seed 1").stdout,
        desk.run("gen circle --seed 2").stdout
    );
}

#[test]
fn validate_names_the_subtask_or_the_breach() {
    let desk = Desk::new();
    let validate = |input| desk.write("in", input).run("validate circle in");
    validate("10 3 7 5").expect(0, "within the 80% subtask");
    validate("10 3 0 5").expect(1, "k is 0");
    validate("10 3\n4 x").expect(1, "line 2");
    desk.run("validate circle absent").expect(2, "absent");
}

#[test]
fn check_has_testlibs_statuses() {
    let desk = Desk::new();
    desk.write("in", "10 3 4 5").write("five", "\u{feff}5\r\n").write("six", "6");
    desk.run("check circle in five five").expect(0, "ok");
    desk.run("check circle in six five").expect(1, "wrong answer line 1: expected \"5\"");
    desk.run("check circle in absent five").expect(2, "wrong output format");
    desk.run("check circle in five absent").expect(3, "FAIL");
    desk.run("check circle six five five").expect(3, "FAIL the input is bad");
    desk.run("check circle in five").expect(3, "<ANSWER>");
}

#[test]
fn tests_writes_the_suite_and_overwrites_nothing() {
    let desk = Desk::new();
    let cases = judge::suite::cases(&judge::circle::KIT);
    for _ in 0..2 {
        desk.run("tests circle new/suite").expect(0, "tests are in new/suite");
    }
    assert_eq!(desk.count("new/suite"), 2 * cases.len());
    desk.run("judge circle --data new/suite FIXTURE").expect(0, "Score 100/100");

    let mine = format!("old/{}.in", cases[5].name);
    desk.write(&mine, "precious")
        .run("tests circle old")
        .expect(2, "nothing was written");
    assert_eq!((desk.read(mine), desk.count("old")), ("precious".into(), 1));
}

#[test]
fn completions_know_the_problems() {
    Desk::new().run("completions bash").expect(0, "circle");
}
