//! Each way to misbehave gets its verdict.

use serde_json::Value;

use crate::desk::Desk;

/// The report on the fixture in `mode`, judged on the sample and one more test.
fn report(flags: &str, mode: &str) -> Value {
    let desk = Desk::new();
    desk.write("data/1.in", "7 2 3 1\n").write("data/1.ans", "6\n");
    let ran =
        desk.run(&format!("judge circle --data data --json {flags} -- FIXTURE {mode}"));
    let report = ran.json();
    assert_eq!(ran.status, i32::from(!report["first_failure"].is_null()));
    assert_eq!(desk.count("tmp"), 0, "temporary files are left");
    report
}

fn verdict(flags: &str, mode: &str) -> Value {
    report(flags, mode)["tests"][1]["verdict"].clone()
}

#[test]
fn a_loop_runs_out_of_time() {
    assert_eq!(verdict("--time-limit 0.1", "loop"), "time-limit");
}

#[test]
fn a_sleeper_is_idle() {
    assert_eq!(verdict("", "sleep"), "idle");
}

#[test]
fn a_crash_comes_with_its_last_words() {
    let failure = &report("", "panic")["first_failure"];
    assert_eq!(failure["verdict"], "crashed");
    assert!(failure["reason"].as_str().unwrap().ends_with(" 101"));
    assert!(failure["stderr"].as_str().unwrap().contains("no luck"));
    assert_eq!(verdict("", "abort"), "crashed");
}

#[test]
fn a_flood_breaks_the_output_limit_unless_it_is_on_standard_error() {
    assert_eq!(verdict("", "flood"), "output-limit");
    assert_eq!(verdict("", "chatter"), "accepted");
}

#[test]
fn a_hog_breaks_the_memory_limit() {
    let flags = "--memory-limit 16 --time-limit 10";
    assert_eq!(verdict(flags, "hog"), "memory-limit");
    assert_eq!(verdict(flags, "hog-child"), "memory-limit");
    assert_eq!(verdict(flags, "hold-20"), "memory-limit");
    assert_eq!(verdict("--memory-limit 32", "hold-20"), "accepted");
}

#[test]
#[cfg(unix)]
fn the_stack_is_as_large_as_the_memory_limit() {
    assert_eq!(verdict("--memory-limit 48", "deep"), "accepted");
    assert_ne!(verdict("--memory-limit 12", "deep"), "accepted");
}

#[test]
fn output_may_be_in_any_form_that_people_save() {
    assert_eq!(verdict("", "utf-16"), "accepted");
}

/// The judge holds a 20 MB input, which no pipe would take and the solution never reads.
#[test]
fn neither_an_unread_input_nor_the_judge_counts_against_a_solution() {
    let desk = Desk::new();
    desk.write("data/1.in", format!("10 3 4 5{}", " ".repeat(20 << 20)));
    desk.write("data/1.ans", "5");
    let report = desk.run("judge circle --data data --json -- FIXTURE deaf").json();
    assert_eq!(report["score"], 100);
    let peak = report["tests"][1]["peak_kib"].as_u64().unwrap();
    assert!((100..4000).contains(&peak), "{peak} KiB");
}

#[test]
fn file_io_uses_the_problems_name_and_spares_the_users_files() {
    let desk = Desk::new();
    desk.write("circle.in", "mine").write("circle.out", "mine too");
    desk.run("judge circle --file-io -- FIXTURE files").expect(0, "Score 100/100");
    desk.run("judge circle --file-io -- FIXTURE deaf")
        .expect(1, "it wrote no circle.out");
    assert_eq!([desk.read("circle.in"), desk.read("circle.out")], ["mine", "mine too"]);
}
