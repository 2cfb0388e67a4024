//! Small temporary books, with the real book's settings and theme.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

const LISTING: &str = "\
// ANCHOR: double
fn double(x: u32) -> u32 { 2 * x }
// ANCHOR_END: double
// ANCHOR: endless
";

/// A book of `intro.md`, `part/one.md` and a file to include from, `listing.rs`.
pub struct Sample(TempDir);

impl Sample {
    /// A book whose `part/one.md` is a heading followed by `body`.
    pub fn with(body: &str) -> Self {
        let sample = Self(TempDir::new().unwrap());
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for source in ["book.toml", "tools/book/theme"] {
            for entry in WalkDir::new(real.join(source)) {
                let path = entry.unwrap().into_path();
                if path.is_file() {
                    sample.write(
                        path.strip_prefix(&real).unwrap(),
                        fs::read(&path).unwrap(),
                    );
                }
            }
        }
        sample.write("src/SUMMARY.md", "[Intro](intro.md)\n\n- [One](part/one.md)\n");
        sample.write("src/intro.md", "# Intro\n\n## Who it is for\n");
        sample.write("src/part/one.md", format!("# One\n\n{body}\n"));
        sample.write("listing.rs", LISTING);
        sample
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn build(&self) -> anyhow::Result<PathBuf> {
        book::build(self.root(), None)
    }
}
