//! What a player is asked when a game is over.

use protocol::CodeTerms;

use crate::plain::console::Console;
use crate::plain::exercises;
use crate::plain::narrator::mastermind;
use crate::session::{Job, Step};
use crate::table::{NewRoom, Table};
use crate::text::parse;

enum Answer {
    Again(CodeTerms),
    Review,
    Done,
}

pub async fn review(table: &Table, console: &mut Console) -> Option<()> {
    let job = Job::Review(Box::new(table.record()?), table.me());
    console.say(format!("{}...", job.title()));
    let outcome = console.wait_for(job.run(link::Trust::default())).await?;
    if let Step::Review(review, me) = console.report(outcome)? {
        exercises::review(&review, me, console).await;
    }
    Some(())
}

pub async fn another_game(table: &Table, console: &mut Console) -> Option<NewRoom> {
    if console.is_interactive && table.may_review() && console.confirm("Review the match?").await {
        review(table, console).await;
    }
    let room = table.room().filter(|_| table.is_player())?;
    let played = room.terms.code()?;
    let parse = |line: &str| match line.to_lowercase().as_str() {
        "y" | "yes" | "again" => Ok(Answer::Again(played)),
        "n" | "no" => Ok(Answer::Done),
        "review" => Ok(Answer::Review),
        other => parse::difficulty(other).map(Answer::Again).map_err(|_| "That is not one of the answers."),
    };
    loop {
        match console.ask("Another game? Type yes, no, a difficulty, or review.", parse).await? {
            Answer::Review => console.say_all(mastermind::review(room)),
            Answer::Done => return None,
            Answer::Again(terms) => return Some(NewRoom::mastermind(table.location().for_new_game(), terms)),
        }
    }
}
