//! The results as CSV, for a spreadsheet.

use std::fmt::Write;

use protocol::{Game, Results};

/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A row for each player, which ends in a link to each of their games. `site` is the address of the server's page.
pub fn csv(results: &Results, site: &str) -> String {
    let tiebreak = if results.standings.game == Game::Mastermind { "guesses" } else { "levels won" };
    let most_games = results.games.iter().map(Vec::len).max().unwrap_or(0);
    let mut sheet = format!("{BYTE_ORDER_MARK}rank,name,points,played,{tiebreak}");
    sheet.extend((1..=most_games).map(|number| format!(",game {number}")));
    for (row, games) in results.standings.players.iter().zip(&results.games) {
        let name = text_cell(row.name.as_str());
        let _ = write!(sheet, "\r\n{},{name},{},{},{}", row.rank, row.points, row.played, row.tiebreak);
        for game in games {
            let _ = write!(sheet, ",{}", text_cell(&format!("{site}rooms/{}#review", game.room)));
        }
        sheet += &",".repeat(most_games - games.len());
    }
    sheet + "\r\n"
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth value.
fn text_cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = text.contains(char::is_numeric) && !text.starts_with(char::is_alphabetic);
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let guard = if is_formula || is_number || is_truth { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (name, cell) in [
            ("Zoë 李雷", "\"Zoë 李雷\""),
            ("Ada 2", "\"Ada 2\""),
            ("a,\"b\"", "\"a,\"\"b\"\"\""),
            ("=1+1", "\"'=1+1\""),
            ("@SUM(A1)", "\"'@SUM(A1)\""),
            ("-x", "\"'-x\""),
            ("007", "\"'007\""),
            ("1/2", "\"'1/2\""),
            ("True", "\"'True\""),
        ] {
            assert_eq!(text_cell(name), cell);
        }
    }
}
