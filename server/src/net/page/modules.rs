//! The page's JavaScript modules, and which of them the first screen needs.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

const MODULES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// The characters to escape in a module's `data:` URL: those that it would drop or misread, and the `<` that could end
/// the import map's element. Base64 would compress far worse.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');

/// The text of each module, by the name that imports it: `#folder/file.js`.
pub type Modules = BTreeMap<String, String>;

/// The modules of the first part, and those of the later one.
pub fn split() -> [Modules; 2] {
    let first = needed_by("app/main.js");
    let mut parts = [Modules::new(), Modules::new()];
    for (path, source) in MODULES {
        // `sourceURL` names the file in stack traces and the debugger.
        let source = format!("{source}//# sourceURL={path}");
        parts[usize::from(!first.contains(path))].insert(format!("#{path}"), source);
    }
    parts
}

pub fn import_map(modules: &Modules) -> String {
    let url = |source| format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(source, ESCAPED));
    json!({ "imports": Value::from_iter(modules.iter().map(|(name, source)| (name, url(source)))) })
        .to_string()
}

/// A module, and all that its imports lead to.
fn needed_by(entry: &'static str) -> BTreeSet<&'static str> {
    let mut needed = BTreeSet::new();
    let mut waiting = vec![entry];
    while let Some(path) = waiting.pop() {
        if needed.insert(path) {
            waiting.extend(imports_of(path).filter_map(|name| name.strip_prefix('#')));
        }
    }
    needed
}

fn imports_of(path: &str) -> impl Iterator<Item = &'static str> {
    let lines = MODULES.iter().filter(move |(it, _)| *it == path).flat_map(|(_, source)| source.lines());
    let imports = lines.filter(|line| line.starts_with("import ") || line.contains(" from \""));
    imports.filter_map(|line| line.rsplit('"').nth(1)).filter(|name| name.ends_with(".js"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Node would also find a relative path, but a `data:` URL has no folder to start from.
    #[test]
    fn every_import_names_a_module() {
        let imported: Vec<_> = MODULES.iter().flat_map(|(path, _)| imports_of(path)).collect();
        assert!(imported.len() > 100);
        for name in imported {
            assert!(MODULES.iter().any(|(path, _)| format!("#{path}") == name), "{name}");
        }
    }

    #[test]
    fn the_first_screen_imports_no_later_screen() {
        let first = needed_by("app/main.js");
        let screens =
            imports_of("app/later.js").filter(|it| it.starts_with("#app/") || it.starts_with("#views/"));
        for name in screens {
            assert!(!first.contains(&name[1..]), "{name} must be reached only through app/later.js");
        }
    }

    /// The later part's modules are started each after its imports, which a circle would not allow.
    #[test]
    fn no_later_module_leads_back_to_itself() {
        for name in split()[1].keys() {
            let path = &name[1..];
            assert!(imports_of(path).all(|it| !needed_by(&it[1..]).contains(path)), "{path}");
        }
    }
}
