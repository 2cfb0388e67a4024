//! Nothing is left running. The fixture's stragglers hold a lock for as long as they live.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{killpg, Signal};
use nix::unistd::Pid;

use crate::desk::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("lock", "").write("data/1.in", "10 3 4 5").write("data/1.ans", "5");
    desk
}

fn all_gone(desk: &Desk) -> bool {
    File::open(desk.path("lock")).unwrap().try_lock().is_ok()
}

/// Gives up well before the stragglers would end of their own accord.
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let came_true = (0..3000).any(|_| {
        sleep(Duration::from_millis(10));
        condition()
    });
    assert!(came_true);
}

/// Starts the judge in a group of its own, as a shell does, and signals that group mid-run.
fn signalled(desk: &Desk, signal: Signal) -> Child {
    let mut judge =
        desk.command("judge circle --time-limit 60 -- FIXTURE leave-and-loop");
    let judge = judge.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| !all_gone(desk));
    killpg(Pid::from_raw(judge.id() as i32), signal).unwrap();
    judge
}

#[test]
fn an_orphan_ends_with_the_solution() {
    let desk = desk();
    desk.run("judge circle --data data -- FIXTURE leave").expect(0, "Score 100/100");
    assert!(desk.read("lock") == "here" && all_gone(&desk));
}

#[test]
fn an_orphan_ends_with_a_solution_that_is_killed() {
    let desk = desk();
    let ran =
        desk.run("judge circle --data data --time-limit 0.2 -- FIXTURE leave-and-loop");
    ran.expect(1, "time limit");
    assert!(desk.read("lock") == "here" && all_gone(&desk));
}

#[test]
fn an_interrupted_judge_leaves_no_process_and_no_file() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let desk = desk();
        assert_eq!(signalled(&desk, signal).wait().unwrap().code(), Some(130));
        assert!(all_gone(&desk) && desk.count("tmp") == 0, "{signal}");
    }
}

#[test]
fn even_a_judge_that_is_killed_leaves_no_process() {
    let desk = desk();
    assert_eq!(signalled(&desk, Signal::SIGKILL).wait().unwrap().code(), None);
    wait_until(|| all_gone(&desk));
}
