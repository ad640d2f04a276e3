//! Lists the translations for `language.rs`, so that a new one needs no line of Rust.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../languages");
    let mut items = Vec::new();
    for entry in fs::read_dir("../../languages")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name.strip_suffix(".ftl").filter(|tag| *tag != "en" && !tag.starts_with('.')) {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages/{name}")"#);
            items.push(format!("Language::new({tag:?}, include_str!({path}))"));
        }
    }
    items.sort();
    let list = format!("static TRANSLATIONS: [Language; {}] = [{}];", items.len(), items.join(", "));
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("translations.rs"), list)
}
