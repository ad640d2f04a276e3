use std::fmt;
use std::path::Path;

use protocol::Name;

/// What runs a file that is named alone, by its extension.
const INTERPRETERS: [(&str, &str); 3] = [("py", PYTHON), ("js", "node"), ("mjs", "node")];
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// How a bot is started: a program and its arguments. No shell reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    pub program: String,
    pub arguments: Vec<String>,
}

impl BotCommand {
    /// The command of these words. One word may be a whole command in quotes, or a script with no interpreter.
    pub fn new(words: &[String]) -> Result<Self, String> {
        let mut words = match words {
            [word] if !Path::new(word).is_file() => split(word)?,
            _ => words.to_vec(),
        };
        let first = Path::new(words.first().ok_or("A bot's command cannot be empty.")?);
        let program = interpreter_of(first).map_or_else(|| words.remove(0), String::from);
        Ok(Self { program, arguments: words })
    }

    /// The script that the command names, if there is no such file.
    pub(crate) fn missing_script(&self) -> Option<&String> {
        let is_missing = |path: &Path| interpreter_of(path).is_some() && !path.exists();
        self.arguments.first().filter(|word| !word.starts_with('-') && is_missing(word.as_ref()))
    }

    /// A name for the bot: that of its file, or of the file's folder if that says more.
    pub fn name(&self) -> Option<Name> {
        let file = self
            .arguments
            .iter()
            .map(Path::new)
            .find(|path| path.is_file() || interpreter_of(path).is_some());
        let file = file.unwrap_or(Path::new(&self.program));
        let stem = file.file_stem()?;
        let is_usual = stem == "bot" || stem == "main";
        let folder = if is_usual { file.parent().and_then(Path::file_name) } else { None };
        let name = folder.unwrap_or(stem).to_string_lossy();
        room::name::parse(&String::from_iter(name.chars().take(Name::MAX_LENGTH))).ok()
    }
}

fn interpreter_of(script: &Path) -> Option<&'static str> {
    let extension = script.extension()?;
    INTERPRETERS.into_iter().find(|(its, _)| extension.eq_ignore_ascii_case(its)).map(|(_, program)| program)
}

/// Splits as a shell does. On Windows a backslash separates folders, so it becomes a slash and escapes nothing.
fn split(command: &str) -> Result<Vec<String>, String> {
    let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    shell_words::split(&escaped).map_err(|why| format!("That command has a {why}."))
}

/// A word as a person would type it in a command. The command prompt of Windows knows only double quotes.
pub fn as_typed(word: &str) -> String {
    let word = protocol::printable(word);
    let quoted = shell_words::quote(&word);
    if cfg!(windows) && quoted != word { format!("\"{word}\"") } else { quoted.into() }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.program].into_iter().chain(&self.arguments);
        f.write_str(&Vec::from_iter(words.map(|word| as_typed(word))).join(" "))
    }
}
