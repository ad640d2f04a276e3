//! The results as CSV, for a spreadsheet.

use std::fmt::Write;

use protocol::{Game, Results, Standing};

/// The start of the file. Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The signs outside ASCII that can begin a formula.
const WIDE_SIGNS: [char; 5] = ['＝', '＋', '－', '＠', '−'];
/// The letters with which Chinese and Japanese write numbers and dates.
const NUMBER_LETTERS: &str = "〇零一二三四五六七八九十百千万年月日";
/// True and false, as spreadsheets spell them in their languages.
const TRUTHS: &str = "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar sant falskt sann \
    usann sand falsk tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanliş yanlış adevărat fals cert \
    истина ложь істина хибність αληθές ψευδές";

/// A row for each player, which ends in a link to each of their games. `site` is the address of the server's page.
pub fn csv(results: &Results, site: &str) -> String {
    let tiebreaks = match results.standings.game {
        Game::Mastermind => "guesses,other guesses",
        _ => "levels won,opponents' points",
    };
    let most_games = results.games.iter().map(Vec::len).max().unwrap_or(0);
    let mut sheet = format!("{BYTE_ORDER_MARK}rank,name,points,played,{tiebreaks}");
    sheet.extend((1..=most_games).map(|number| format!(",game {number}")));
    for (row, games) in results.standings.players.iter().zip(&results.games) {
        let Standing { rank, points, played, tiebreak, second_tiebreak, .. } = row;
        let name = name_cell(row.name.as_str());
        let _ = write!(sheet, "\r\n{rank},{name},{points},{played},{tiebreak},{second_tiebreak}");
        for game in games {
            let _ = write!(sheet, ",{}", quote(&format!("{site}rooms/{}#review", game.room)));
        }
        sheet += &",".repeat(most_games - games.len());
    }
    sheet + "\r\n"
}

/// The cell for a name. An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth
/// value.
fn name_cell(name: &str) -> String {
    let is_formula = name.starts_with(|c: char| c.is_ascii_punctuation() || WIDE_SIGNS.contains(&c));
    // Any word beside a digit may be a month or a currency in some language.
    let is_number = name.contains(char::is_numeric) || name.chars().all(|c| NUMBER_LETTERS.contains(c));
    let is_truth = TRUTHS.split(' ').any(|word| word == name.to_lowercase());
    if is_formula || is_number || is_truth { quote(&format!("'{name}")) } else { quote(name) }
}

/// Quotes a cell. A spreadsheet that splits at semicolons ignores these quotes, so what follows one is guarded as a
/// cell of its own.
fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\"").replace(';', ";'"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_name_is_left_as_it_is() {
        for name in ["Ada", "April", "Zoë 李雷", "一郎", "שרה", "ليلى", "O'Neil", "Mary-Jo", "🦊 Fox"]
        {
            assert_eq!(name_cell(name), format!("\"{name}\""));
        }
        assert_eq!(name_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
    }

    #[test]
    fn any_other_stays_text() {
        let formulas = ["=1+1", "@SUM(A)", "-x", "＝A", "#N/A", "'x"];
        let numbers = ["007", "1/2", "1e5", "April 2", "März-3", "R 5", "٢ أبريل", "一月二日"];
        for name in formulas.iter().chain(&numbers).chain(&["True", "WAHR", "Ложь"]) {
            assert_eq!(name_cell(name), format!("\"'{name}\""));
        }
        assert_eq!(name_cell("y;=A;\"=B;"), "\"y;'=A;'\"\"=B;'\"");
    }
}
