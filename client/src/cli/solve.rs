//! The `solve` command: the coach for a script, or for someone with the board game.

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use games::mastermind::check_guess;
use indicatif::{ProgressBar, ProgressStyle};
use protocol::{CodeTerms, Guess, printable};
use serde_json::json;
use solver::{Candidates, Evaluation, MAX_CLUES, Strategy, code_count};

use super::colours::{PegColours, is_in_colours};
use super::{count, print};
use crate::text::code;

/// The most codes that are listed one by one.
const LISTED: usize = 10;

const EXAMPLES: &str = "\
Examples:
  missile-crisis solve 1122:1,0 1344:0,1
  missile-crisis solve RGBY:1,2 red,red,black,white:0,1
  missile-crisis solve --length 3 --symbols 10 --json \"1 2 10:0,2\"
  missile-crisis solve --all --strategy knuth";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// A guess, in digits with 0 for ten or in colours, then its black and its white pegs: 1122:1,0 or RGBY:1,0
    #[arg(value_name = "GUESS:EXACT,MISPLACED", conflicts_with_all = ["all", "strategy"])]
    clues: Vec<String>,

    /// The places in the code, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=10))]
    length: u8,

    /// The numbers that a place can hold, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=10))]
    symbols: u8,

    /// All the colours of your box, such as red,green,blue,yellow,orange,pink
    #[arg(long, alias = "colors", value_name = "LIST", value_parser = PegColours::parse, conflicts_with_all = ["symbols", "all"])]
    colours: Option<PegColours>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    /// Play every code with a strategy, and count the guesses
    #[arg(long)]
    all: bool,

    /// The strategy for --all
    #[arg(long, default_value = "knuth", requires = "all", value_parser = strategy())]
    strategy: Strategy,
}

fn strategy() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name)).try_map(|name| {
        Strategy::ALL.into_iter().find(|known| known.name() == name).ok_or("no such strategy")
    })
}

impl Solve {
    pub fn run(mut self) -> anyhow::Result<()> {
        self.clues = rejoined(&self.clues);
        let terms = CodeTerms::new(self.length, self.colours.as_ref().map_or(self.symbols, |it| it.size));
        let lines = if self.all { self.play_all(terms)? } else { self.advise(terms)? };
        print(&lines.join("\n"))
    }

    fn advise(&self, terms: CodeTerms) -> anyhow::Result<Vec<String>> {
        let given = self.clues.len();
        ensure!(given <= MAX_CLUES, "There can be at most {MAX_CLUES} clues, and these are {given}.");
        let first_guess = self.clues.first().and_then(|clue| clue.split(':').next()).unwrap_or_default();
        let mut colours =
            self.colours.clone().or(is_in_colours(first_guess).then(|| PegColours::unnamed(terms.symbols)));
        let mut read_guess = |guess: &str| match &mut colours {
            Some(colours) => colours.guess(guess, terms.length, self.colours.is_some()),
            None => code::guess(guess),
        };
        let read = |n: usize| {
            clue(terms, &self.clues[n], &mut read_guess)
                .map_err(|why| anyhow!("{} is malformed. {why}", self.name(n)))
        };
        let clues = (0..given).map(read).collect::<Result<Vec<_>, _>>()?;
        let candidates = Candidates::new(terms, &clues);
        colours.iter_mut().for_each(PegColours::name_the_rest);
        if self.json {
            let hint = candidates.hint();
            let mut json = json!({ "remaining": candidates.count(), "hint": hint });
            if let Some(colours) = &colours {
                json["hint"] = json!(hint.map(|hint| colours.of(&hint)));
                json["colours"] = json!(colours.names);
            }
            return Ok(vec![json.to_string()]);
        }
        let format =
            |code: &[u8]| colours.as_ref().map_or(code::format_code(code), |it| it.of(code).join(" "));
        let mut lines = Vec::new();
        match (candidates.hint(), candidates.count()) {
            (None, _) => lines.push(self.contradiction(terms, &clues)),
            (Some(only), 1) => lines.push(format!("1 code is possible: {}.", format(&only))),
            (Some(hint), remaining) => {
                lines.push(format!("{} are possible.", count(remaining, "code")));
                lines.extend(
                    candidates.codes(LISTED).iter().flatten().map(|code| format!("  {}", format(code))),
                );
                lines.push(format!("A good guess is {}.", format(&hint)));
            }
        }
        if let (Some(guessed), None) = (colours, &self.colours) {
            let names = words::and(guessed.names);
            lines.push(format!(
                "That is for a box of {names}. If yours differs, name its colours with --colours."
            ));
        }
        Ok(lines)
    }

    fn contradiction(&self, terms: CodeTerms, clues: &[Guess]) -> String {
        let fits = |clues| Candidates::new(terms, clues).count() > 0;
        let first = (1..clues.len()).take_while(|&taken| fits(&clues[..taken])).count();
        let why = if fits(&clues[first..=first]) {
            "contradicts what came before it"
        } else {
            "contradicts the rules: no code gives that answer"
        };
        format!("No code fits. {} {why}.", self.name(first))
    }

    fn name(&self, clue: usize) -> String {
        format!("Clue {}, \"{}\",", clue + 1, printable(&self.clues[clue]))
    }

    fn play_all(&self, terms: CodeTerms) -> anyhow::Result<Vec<String>> {
        let name = self.strategy.name();
        let most = self.strategy.most_codes();
        let codes = code_count(terms);
        let too_large = format!(
            "That game is too large to play through: it has {codes} codes, and {name} can take {most}."
        );
        let trial = Evaluation::new(terms, self.strategy).context(too_large)?;
        // The bar is drawn on standard error, and only if that is a terminal.
        let bar =
            ProgressBar::new(codes).with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} codes")?);
        let totals = trial.play(|games| bar.set_position(games));
        bar.finish_and_clear();

        let total = totals.total();
        let worst = totals.worst();
        if self.json {
            return Ok(vec![json!({ "total": total, "worst": worst }).to_string()]);
        }
        let opening = code::format_code(&totals.opening);
        let average = total as f64 / codes as f64;
        let lines = [
            format!("{name} opens with {opening}, and played {}.", count(codes, "code")),
            format!("Guesses: {total} in all, {average:.3} on average, {worst} at worst."),
        ];
        let wins = (1..).zip(&totals.histogram).map(|(turn, games)| format!("  won on turn {turn}: {games}"));
        Ok(lines.into_iter().chain(wins).collect())
    }
}

/// The clues, where the shell has parted one at the spaces between its colours.
fn rejoined(arguments: &[String]) -> Vec<String> {
    let ends_clue = |argument: &String| argument.contains(':') || !is_in_colours(argument);
    arguments.split_inclusive(ends_clue).map(|words| words.join(" ")).collect()
}

fn clue(
    terms: CodeTerms,
    text: &str,
    read_guess: impl FnOnce(&str) -> Result<Vec<u8>, String>,
) -> Result<Guess, String> {
    let parts = text.split_once(':').and_then(|(guess, pegs)| {
        let (exact, misplaced) = pegs.split_once(',')?;
        Some((guess, exact.trim().parse::<u8>().ok()?, misplaced.trim().parse::<u8>().ok()?))
    });
    let (guess, exact, misplaced) = parts.ok_or("Write it as GUESS:EXACT,MISPLACED, such as 1122:1,0.")?;
    let code = read_guess(guess)?;
    check_guess(terms, &code).map_err(|refusal| refusal.message.english())?;
    if exact.saturating_add(misplaced) > terms.length {
        return Err(format!("An answer has at most {}.", count(terms.length, "peg")));
    }
    Ok(Guess { code, exact, misplaced })
}
