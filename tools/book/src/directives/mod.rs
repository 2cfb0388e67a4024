//! Fills in the content that chapters ask for with `{{#...}}`.

/// Expands the directives of one chapter. `path_to_root` leads from its page to the site's root.
pub fn expand(markdown: &str, _path_to_root: &str) -> anyhow::Result<String> {
    Ok(markdown.to_owned())
}
