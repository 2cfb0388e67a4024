//! What `judge` reads, prints and saves.

use crate::desk::{finish, Desk};

#[test]
fn samples_come_first_and_score_nothing() {
    let report = Desk::new().run("judge circle --json -- FIXTURE deaf").json();
    let sample = &report["tests"][0];
    assert_eq!(sample["name"], "sample-1");
    assert_eq!(
        (&sample["verdict"], &sample["points"]),
        (&"accepted".into(), &0.0.into())
    );
    assert_eq!(report["tests"][1]["subtask"], 30);
}

#[test]
fn a_failed_sample_fails_the_solution() {
    let desk = Desk::new();
    desk.write("data/1.in", "9 1 2 6").write("data/1.ans", "7");
    let ran = desk.run("judge circle --data data -- FIXTURE wrong");
    ran.expect(1, "Score 100/100: passed 1 of 1 test, and failed a sample");
    ran.expect(1, "  input     10 3 4 5\n  expected  5\n  output    6\n");
}

#[test]
fn a_slow_solution_keeps_the_points_of_its_subtask() {
    let report =
        Desk::new().run("judge circle --json --time-limit 0.05 -- FIXTURE slow").json();
    // All of the first subtask, and one of the five tests that share the next 50 points.
    assert_eq!(report["score"], 40);
}

#[test]
fn data_is_taken_in_natural_order_and_as_people_save_it() {
    let desk = Desk::new();
    let utf16: Vec<u8> =
        "\u{feff}10 3 4 5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("d/t10.in", utf16).write("d/t10.out", "\u{feff}5\r\n");
    desk.write("d/t2.in", "10\u{a0}3 4 5\r\n\u{1a}").write("d/t2.ans", "5");
    desk.write("d/t2.out", "a solution's old output").write("d/._t2.in", "\0");
    desk.write("d/t 1.IN", "10 3 0 5").write("d/t 1.ANS", "8");
    let report = desk.run("judge circle --data d --json FIXTURE").json();
    let names = report["tests"].as_array().unwrap().iter().map(|test| &test["name"]);
    assert_eq!(names.collect::<Vec<_>>(), ["sample-1", "t 1", "t2", "t10"]);
    assert_eq!(report["score"], 100);
}

#[test]
fn bad_data_is_not_blamed_on_the_solution() {
    let desk = Desk::new();
    let judge = || desk.run("judge circle --data data FIXTURE");
    judge().expect(2, "cannot read data");
    desk.write("data/notes.txt", "");
    judge().expect(2, "data has no .in file");
    desk.write("data/1.in", "10 3\nx 5");
    judge().expect(2, "1.in has no .ans or .out");
    desk.write("data/1.ans", "5");
    judge().expect(2, "1.in is not an input of circle: line 2");
}

#[test]
fn a_failure_too_large_to_show_is_saved() {
    let desk = Desk::new();
    let ran = desk.run("judge circle -- FIXTURE wordy");
    ran.expect(1, "output    (501 bytes)");
    let saved = ran.stdout.lines().last().unwrap().trim();
    assert_eq!(desk.read(saved), "word ".repeat(100) + "\n");
}

#[test]
fn saving_overwrites_nothing_and_can_be_replayed() {
    let desk = Desk::new();
    desk.write("kept/sample-1.got", "precious");
    for _ in 0..2 {
        desk.run("judge circle --save kept -- FIXTURE wrong").expect(1, "sample-1-2.in");
    }
    assert_eq!(
        (desk.read("kept/sample-1.got"), desk.count("kept")),
        ("precious".into(), 4)
    );
    desk.run("judge circle --data kept FIXTURE").expect(0, "passed 1 of 1 test");
}

#[test]
fn a_solution_cannot_command_the_terminal() {
    let ran = Desk::new().run("judge circle -- FIXTURE escape");
    assert!(!ran.expect(1, r"\u{1b}[2J").stdout.contains('\x1b'));
}

#[test]
fn what_cannot_be_run_is_status_2() {
    let desk = Desk::new();
    desk.write("Main.java", "class Main {}");
    desk.run("judge circle absent.rs").expect(2, "cannot read absent.rs");
    desk.run("judge circle tmp").expect(2, "tmp is not a file");
    desk.run("judge circle Main.java").expect(2, "A solution is a .rs");
    desk.run("stress circle -- ./absent").expect(2, "cannot run `./absent`");
    desk.run("judge circle").expect(2, "required");
    desk.run("judge circel FIXTURE").expect(2, "'circle'");
    desk.run("judge circle FIXTURE --time-limit nan").expect(2, "number of seconds");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let desk = Desk::new();
    let lines = ["list", "gen circle", "solve circle --sample", "completions zsh"];
    for (line, status) in lines
        .map(|line| (line, 0))
        .into_iter()
        .chain([("judge circle FIXTURE", 141), ("stress circle -- FIXTURE wrong", 141)])
    {
        // A pipe's reading end may linger in a child that another test is just starting.
        let (reader, mut writer) = std::io::pipe().unwrap();
        drop(reader);
        while std::io::Write::write_all(&mut writer, b"\n").is_ok() {}
        let ran = finish(desk.command(line).stdout(writer));
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{line}");
    }
}
