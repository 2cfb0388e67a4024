//! The search box is given what a reader sees, once.

mod common;

use std::fs;

use common::Sample;
use serde_json::Value;

/// What the build assigns to `name` in the index.
fn assigned(script: &str, name: &str) -> Value {
    let prefix = format!("window.search.{name} = ");
    let json = script.lines().find_map(|line| line.strip_prefix(&prefix));
    serde_json::from_str(json.unwrap().trim_end_matches(';')).unwrap()
}

fn index_of(sample: &Sample) -> String {
    fs::read_to_string(sample.build().unwrap().join("searchindex.js")).unwrap()
}

#[test]
fn sections_are_plain_text() {
    let script = index_of(&Sample::with(
        r#"## A `Vec<u8>`

**货车运输** (P1967) has $n \le 10^{18}$ and $\frac{a_{i+1}}{2}$.

<figure class="figure"><svg><text>label</text></svg><figcaption>A map.</figcaption></figure>

<div class="approach">Cost</div>

Up to 2·10<sup>7</sup>.

```rust
# fn main() {
assert!(true);
# }
```"#,
    ));
    let section = &assigned(&script, "index.documentStore.docs")["3"];
    assert_eq!(
        section["body"],
        "货车运输 (P1967) has n ≤ 10^18 and (a_(i + 1))/2. A map. Up to 2·10^7. assert!(true);"
    );
    assert_eq!(section["breadcrumbs"], "One » A Vec&lt;u8>");
    assert_eq!(assigned(&script, "doc_urls")[3], "part/one.html#a-vecu8");
    assert!(!script.contains("label"));
}

#[test]
fn a_readme_is_found_under_its_final_name() {
    let sample = Sample::with("");
    sample.write("src/SUMMARY.md", "[Intro](intro.md)\n[Part](part/README.md)");
    sample.write("src/part/README.md", "# Part");
    let urls = assigned(&index_of(&sample), "doc_urls");
    assert_eq!(urls[2], "part/index.html#part");
}
