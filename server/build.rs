//! Lists the page's files for `net/page/` and `net/assets.rs`, so that a new one needs no line of Rust.
//! Scripts and styles lose their comments and indentation, which are a quarter of their compressed size.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folders of `web/` that are no part of the page. Nor are the files directly in `web/`.
const TOOL_FOLDERS: [&str; 2] = ["node_modules", "tests"];

fn main() -> io::Result<()> {
    let web = Path::new("web");
    let mut files = Vec::new();
    for folder in entries(web)? {
        if folder.is_dir() && !TOOL_FOLDERS.iter().any(|name| folder.ends_with(name)) {
            // Watching `web/` itself would rebuild the server whenever a test or a tool changed.
            println!("cargo::rerun-if-changed={}", folder.display());
            collect(&folder, &mut files)?;
        }
    }
    let source = |path: &str| Ok(format!("{:?}", strip(&fs::read_to_string(web.join(path))?)));
    let bytes = |path: &str| {
        Ok(format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/web/\", {path:?}))"))
    };
    write_list("modules.rs", &files, &["js"], source)?;
    write_list("styles.rs", &files, &["css"], source)?;
    write_list("assets.rs", &files, &["json", "png"], bytes)
}

/// Drops comments, indentation and empty lines. It knows nothing of strings, so a test checks that no token changes.
fn strip(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some((before, comment)) = rest.split_once("/*") {
        code += before;
        // In a regular expression, `\/*` begins no comment.
        if before.ends_with('\\') {
            code += "/*";
            rest = comment;
        } else {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        }
    }
    code += rest;
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Adds the paths of all the files under `folder`, from `web/` and with forward slashes.
fn collect(folder: &Path, files: &mut Vec<String>) -> io::Result<()> {
    for path in entries(folder)? {
        if path.is_dir() {
            collect(&path, files)?;
        } else {
            let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_string_lossy()).collect();
            files.push(parts.join("/"));
        }
    }
    Ok(())
}

/// The contents of a folder in order of name, without hidden files such as an editor's.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// Writes a Rust slice of `(path, contents)`, for the files that have one of `extensions`.
fn write_list(
    name: &str,
    files: &[String],
    extensions: &[&str],
    contents: impl Fn(&str) -> io::Result<String>,
) -> io::Result<()> {
    let mut items = String::new();
    for path in files {
        if extensions.iter().any(|extension| path.ends_with(&format!(".{extension}"))) {
            items += &format!("({path:?}, {}),\n", contents(path)?);
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join(name), format!("&[{items}]"))
}
