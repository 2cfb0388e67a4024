//! Solutions given as source files.

use crate::desk::{finish, Desk};

/// Judges `source` under an awkward name, and then with a syntax error added.
fn judge_source(extension: &str, source: &str) {
    let desk = Desk::new();
    let name = format!("-my solution.v2.{extension}");
    let judge = || finish(desk.command("judge circle --").arg(&name));
    desk.write(&name, source);
    judge().expect(0, "Score 100/100");
    desk.write(&name, format!("{source}\n) unheard_of\n"));
    judge().expect(2, "unheard_of").expect(2, "does not compile");
    assert_eq!((desk.count("."), desk.count("tmp")), (2, 0), "files are left");
}

const C: &str = r#"#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
    if (!freopen("circle.in", "r", stdin) || !freopen("circle.out", "w", stdout)) return 1;
#endif
    long long n, m, k, x, base = 10;
    if (scanf("%lld %lld %lld %lld", &n, &m, &k, &x) != 4) return 1;
    for (; k; k /= 2, base = base * base % n)
        if (k % 2) m = m * base % n;
    printf("%lld\n", (x + m) % n);
}"#;

#[test]
fn rust() {
    judge_source("rs", include_str!("fixture.rs"));
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    judge_source("c", C);
    Desk::new()
        .write("a.c", C)
        .run("judge circle a.c --file-io")
        .expect(0, "Score 100/100");
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    judge_source("cpp", &format!("#include <optional>\nstd::optional<int> unused;\n{C}"));
}

#[test]
#[ignore = "needs python3"]
fn python() {
    judge_source(
        "py",
        "n, m, k, x = map(int, input().split())\nprint((x + m * pow(10, k, n)) % n)",
    );
    let desk = Desk::new();
    desk.write("circle.out", "precious")
        .write("a.py", "open('circle.out', 'w').write('5')");
    desk.run("judge circle a.py").expect(1, "so try --file-io");
    desk.run("judge circle --file-io -- python3 a.py").expect(1, "passed ");
    assert_eq!(desk.read("circle.out"), "precious");
}

#[test]
fn a_missing_compiler_comes_with_advice() {
    let desk = Desk::new();
    for (file, variable) in
        [("a.rs", "RUSTC"), ("a.cpp", "CXX"), ("a.c", "CC"), ("a.py", "PYTHON")]
    {
        let mut judge = desk.write(file, "").command(&format!("judge circle {file}"));
        finish(judge.env(variable, "./absent"))
            .expect(2, &format!("or set {variable} to"));
    }
    finish(desk.command("bench circle").env("CXX", "./absent")).expect(2, "--no-rival");
}
