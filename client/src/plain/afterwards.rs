//! What a player is asked when a Mastermind game is over.

use protocol::{CodeTerms, Terms};

use super::console::Console;
use super::mastermind;
use crate::plan::{Kind, Plan};
use crate::table::Table;
use crate::typed;

enum Wish {
    Again(CodeTerms),
    Review,
    Done,
}

pub async fn another_game(table: &Table, console: &mut Console) -> Option<Plan> {
    let room = table.room().filter(|_| table.is_player())?;
    let played = room.terms.code()?;
    let parse = |line: &str| match line.to_lowercase().as_str() {
        "y" | "yes" | "again" => Ok(Wish::Again(played)),
        "n" | "no" => Ok(Wish::Done),
        "review" => Ok(Wish::Review),
        other => typed::difficulty(other).map(Wish::Again).map_err(|_| "That is not one of the answers."),
    };
    loop {
        match console.ask("Another game? Type yes, no, a difficulty, or review.", parse).await? {
            Wish::Review => console.say_all(mastermind::review(room)),
            Wish::Done => return None,
            Wish::Again(terms) => {
                return Some(Plan::Create {
                    venue: table.venue().afresh(),
                    terms: Terms::Code(terms),
                    kind: Kind::INVITE,
                });
            }
        }
    }
}
