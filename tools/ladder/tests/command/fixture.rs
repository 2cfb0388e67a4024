//! A solution to `circle` that misbehaves in the way that its first argument names.
//! The tests compile it with `rustc`. Whatever lingers holds a lock on the file `$LOCK`.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

pub fn main() {
    let mode = env::args().nth(1).unwrap_or_default();
    match mode.as_str() {
        "files" => {
            let input = fs::read_to_string("circle.in").unwrap();
            return fs::write("circle.out", answer(&input).to_string()).unwrap();
        }
        "deaf" => return println!("5"),
        "hog" => return hold(1024),
        "linger" => linger(),
        "middleman" => return start("linger"),
        _ => {}
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    let (answer, exponent) = (answer(&input), numbers(&input)[2]);
    match mode.as_str() {
        "wrong" if exponent >= 3 => return println!("{}", answer + 1),
        "wordy" => return println!("{}", "word ".repeat(100)),
        "escape" => return println!("\x1b[2J"),
        "utf-16" => {
            let text = format!("\u{feff}{answer}\r\n\u{1a}");
            let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            return io::stdout().write_all(&bytes).unwrap();
        }
        "slow" if exponent > 100 => spin(),
        "loop" => spin(),
        "sleep" => thread::sleep(Duration::from_secs(60)),
        "panic" => panic!("no luck"),
        "abort" => process::abort(),
        "flood" => flood(io::stdout(), usize::MAX),
        "chatter" => flood(io::stderr(), 2000),
        "hold-20" => hold(20),
        "hog-child" => drop(myself("hog").status()),
        "deep" => drop(black_box(descend(20_000))),
        "leave" => start("middleman"),
        "leave-and-loop" => {
            start("middleman");
            spin_with_lock();
        }
        _ => {}
    }
    println!("{answer}");
}

fn numbers(input: &str) -> Vec<u64> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn answer(input: &str) -> u64 {
    let [n, m, k, x] = numbers(input)[..] else { return 0 };
    let step =
        |power: u64, bit: u32| power * power * 10_u64.pow((k >> bit & 1) as u32) % n;
    (x + m * (0..32).rev().fold(1, step)) % n
}

fn spin() {
    while black_box(true) {}
}

fn flood(mut stream: impl Write, blocks: usize) {
    (0..blocks).for_each(|_| stream.write_all(&[b'7'; 4096]).unwrap());
}

fn hold(mib: usize) {
    black_box(vec![1_u8; mib << 20]);
}

/// Uses a kilobyte of stack a level.
fn descend(levels: u32) -> u8 {
    let frame = [1_u8; 1024];
    let below = if levels == 0 { 0 } else { descend(levels - 1) };
    black_box(&frame)[usize::from(below)]
}

fn myself(mode: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(mode);
    command
}

/// Starts a child that nobody waits for, and returns once the lingerer has its lock.
fn start(mode: &str) {
    let lock = File::open(env::var_os("LOCK").unwrap()).unwrap();
    let mut command = myself(mode);
    // Only on Linux can the judge find an orphan that has left its process group.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    drop(command.spawn().unwrap());
    while lock.try_lock().is_ok() {
        lock.unlock().unwrap();
        thread::sleep(Duration::from_millis(1));
    }
}

/// Says in the file that it is there, and sleeps with the file locked.
fn linger() {
    let path = env::var_os("LOCK").unwrap();
    fs::write(&path, "here").unwrap();
    let lock = File::open(path).unwrap();
    lock.lock_shared().unwrap();
    thread::sleep(Duration::from_secs(60));
}

fn spin_with_lock() {
    let lock = File::open(env::var_os("LOCK").unwrap()).unwrap();
    lock.lock_shared().unwrap();
    spin();
}
