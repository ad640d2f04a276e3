//! Finds where the code names a message, in Rust and in JavaScript.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const CALLS: [&str; 5] = ["say!(", "words!(", "Label(", "say(", "sayWith("];
/// What the terminal alone runs.
const TERMINAL: [&str; 4] = ["client/", "crates/link/", "crates/invite/", "crates/tunnel/"];
/// What puts its own words in a language, and sends none.
const FINISHED: [&str; 4] =
    ["server/web/", "server/src/net/page/", "server/src/analysis/report/", "crates/words/"];

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Terminal,
    Page,
    /// Code that a server runs, whose words a client may be sent.
    Server,
}

pub struct Use {
    pub file: String,
    pub place: Place,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

pub fn uses() -> Vec<Use> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = ["client", "crates", "server"].into_iter().flat_map(|folder| sources(&root, folder.into()));
    files.flat_map(|file| uses_in(&file, &fs::read_to_string(root.join(&file)).unwrap())).collect()
}

fn sources(root: &Path, path: String) -> Vec<String> {
    let Ok(entries) = fs::read_dir(root.join(&path)) else {
        return Vec::from_iter([path].into_iter().filter(|it| it.ends_with(".rs") || it.ends_with(".js")));
    };
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| !["tests", "tests.rs", "node_modules"].contains(&name.as_str()));
    names.flat_map(|name| sources(root, format!("{path}/{name}"))).collect()
}

fn uses_in(file: &str, source: &str) -> Vec<Use> {
    let is_under = |folders: [&str; 4]| folders.iter().any(|folder| file.starts_with(folder));
    let place = match (is_under(TERMINAL), is_under(FINISHED)) {
        (true, _) => Place::Terminal,
        (_, true) => Place::Page,
        _ => Place::Server,
    };
    let code: String =
        source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
    let calls = CALLS.iter().flat_map(|call| code.match_indices(call));
    // `console.say(` and `essay(` are other functions.
    let calls = calls.filter(|(at, _)| {
        code[..*at].ends_with("...") || !code[..*at].ends_with(|c| c == '.' || is_in_name(c))
    });
    let found = calls.filter_map(|(at, call)| {
        let (id, rest) = code[at + call.len()..].trim_start().strip_prefix('"')?.split_once('"')?;
        let object = rest.strip_prefix(',').and_then(|rest| rest.trim_start().strip_prefix('{'));
        Some(Use { file: file.into(), place, id: id.into(), arguments: names_in(object.unwrap_or(rest)) })
    });
    found.collect()
}

/// The name at the start of each item of a list, up to the bracket that closes the list.
fn names_in(list: &str) -> BTreeSet<String> {
    let mut starts = vec![0];
    let mut depth = 0;
    let mut is_quoted = false;
    for (at, c) in list.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => starts.push(at + 1),
            _ => {}
        }
    }
    let name =
        |start: usize| list[start..].trim_start().chars().take_while(|&c| is_in_name(c)).collect::<String>();
    starts.into_iter().map(name).filter(|name| !name.is_empty()).collect()
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
