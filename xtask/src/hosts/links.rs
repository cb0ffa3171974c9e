//! The links of the manual that ships in a package, which has only a part of the repository.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::shell::root;

struct Link<'a> {
    span: Range<usize>,
    label: &'a str,
    file: &'a str,
}

/// A page's inline links to files. What looks like one in code is not one.
fn links(text: &str) -> impl Iterator<Item = Link<'_>> {
    text.match_indices("](").filter_map(|(middle, _)| {
        let start = text[..middle].rfind('[')?;
        let end = middle + text[middle..].find(')')?;
        let file = text[middle + 2..end].split('#').next()?;
        let in_code = text[..start].matches('`').count() % 2 == 1;
        let is_file = !in_code && !file.is_empty() && !file.contains(':');
        is_file.then(|| Link { span: start..end + 1, label: &text[start + 1..middle], file })
    })
}

/// The links that lead nowhere from a page in `folder`.
fn dead_links<'a>(text: &'a str, folder: &Path) -> Vec<Link<'a>> {
    links(text).filter(|link| !folder.join(link.file).exists()).collect()
}

/// A page that was copied from `source` to `folder`, with each link that the copy broke as plain
/// text. One that was dead already stays, for the trial to find.
fn mended(text: &str, source: &Path, folder: &Path) -> Result<String> {
    let (repository, mut page) = (root().canonicalize()?, text.to_owned());
    for Link { span, label, file } in dead_links(text, folder).into_iter().rev() {
        let Ok(path) = source.join(file).canonicalize() else { continue };
        let path = path.strip_prefix(&repository)?.to_string_lossy().replace('\\', "/");
        let plain = if path.ends_with(label.trim_matches('`')) {
            format!("`{path}` (in the source repository)")
        } else {
            format!("{label} (`{path}` in the source repository)")
        };
        page.replace_range(span, &plain);
    }
    Ok(page)
}

/// Mends the pages in `folder`, which are copies of those in the repository's folder `source`.
pub fn mend_links(shell: &Shell, source: &str, folder: &Path) -> Result<()> {
    for page in shell.read_dir(folder)? {
        if page.extension().is_some_and(|extension| extension == "md") {
            let text = mended(&shell.read_file(&page)?, &root().join(source), folder)?;
            shell.write_file(page, text)?;
        }
    }
    Ok(())
}

/// Fails if a page of an unpacked package links to a file that is not there.
pub fn expect_live_links(shell: &Shell, package: &Path) -> Result<()> {
    let mut dead = String::new();
    for page in cmd!(shell, "find {package} -name *.md").read()?.lines() {
        let text = shell.read_file(page)?;
        for link in dead_links(&text, &Path::new(page).with_file_name("")) {
            dead += &format!("\n{page}: {}", link.file);
        }
    }
    ensure!(dead.is_empty(), "these links lead nowhere:{dead}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hosts::copy_manual;
    use crate::shell::shell;

    #[test]
    fn only_links_that_the_copy_broke_become_text() -> Result<()> {
        let shell = shell()?;
        let package = shell.create_temp_dir()?;
        shell.write_file(package.path().join("docs/cpp.md"), "")?;
        let mend = |text| mended(text, &root().join("docs"), &package.path().join("docs"));
        assert_eq!(
            mend("[`lib.rs`](../src/lib.rs) and [the\nrest](../src#top).")?,
            "`src/lib.rs` (in the source repository) and the\nrest (`src` in the source repository)."
        );
        let kept = "[a](cpp.md#b) [c](#d) [e](https://rustup.rs) [f](typo.md) `g[0](../src)`\n\
                    ```\nh[0](../src)\n```";
        assert_eq!(mend(kept)?, kept);
        Ok(())
    }

    #[test]
    fn the_packaged_manual_passes_until_a_page_goes_missing() -> Result<()> {
        let shell = shell()?;
        let package = shell.create_temp_dir()?;
        copy_manual(&shell, package.path(), "Documentation~", "unity.md")?;
        expect_live_links(&shell, package.path())?;
        shell.remove_path(package.path().join("Documentation~/csharp.md"))?;
        let failure = expect_live_links(&shell, package.path()).unwrap_err().to_string();
        assert!(failure.contains("unity.md: csharp.md"), "{failure}");
        Ok(())
    }
}
