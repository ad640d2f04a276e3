//! The commands that every game understands, in play and after it. Any other line goes to the game's narrator.

use std::time::Instant;

use protocol::{Phase, Phrase};

use super::TableLoop;
use crate::files::Profile;
use crate::plain::console::Console;
use crate::plain::exercises;
use crate::plain::narrator::{Lookout, mastermind};
use crate::session::{Job, Step, random_bytes};
use crate::table::{Exit, LinkState, NewRoom, Table};
use crate::text;
use crate::text::moving::Secret;
use crate::text::parse;

const WATCHING_HELP: &str = "You are watching. board shows the game, where and look put a race into words, say sends a cheer, mute hides them, and quit leaves.";

/// Whether a line is about a game that has begun.
pub(super) fn is_for_play(line: &str) -> bool {
    matches!(line, "resign" | "give up" | "claim")
}

/// Whether a line does not have to wait for a turn.
pub(super) fn is_allowed_any_time(line: &str) -> bool {
    const WORDS: [&str; 20] = [
        "quit", "exit", "help", "?", "board", "auto", "claim", "resign", "say", "mute", "list", "unlist",
        "computer", "withdraw", "move", "back", "cancel", "switch", "where", "look",
    ];
    line.split_whitespace().next().is_some_and(|word| WORDS.contains(&word))
}

impl TableLoop<'_> {
    /// Acts on a typed line, which is in lower case. The error says what to type instead.
    pub(super) async fn handle_line(&mut self, line: &str) -> Result<(), String> {
        let is_before_play = self.is_before_play();
        let banks = self.banks();
        let Self { table, profile, console, narrator, told, .. } = self;
        let is_player = table.is_player();
        let is_in_tournament = table.is_in_tournament();
        match line {
            "quit" | "exit" => console.leave(text::leaving(table).as_deref()).await,
            "y" | "yes" | "again" | "rematch" if table.may_rematch() => table.rematch(random_bytes()),
            "withdraw" if table.may_withdraw_rematch() => table.withdraw_rematch(),
            "" | "next" if told.result && is_in_tournament => self.is_done = true,
            "n" | "no" if told.result => self.is_done = true,
            "computer"
                if table.computer_offer_at().is_some()
                    && let Some(room) = table.computer_instead() =>
            {
                self.exit = Some(Exit::Create(room, None))
            }
            "switch" if let Some(room) = table.other_game_instead() => {
                self.exit = Some(Exit::Create(room, None))
            }
            "list" | "unlist"
                if table.kind().is_listed == (line == "unlist")
                    && let Some(room) = table.relisted() =>
            {
                table.call_off();
                self.exit = Some(Exit::Create(room, None))
            }
            _ if let Some(days) = line.strip_prefix("days")
                && let Some(room) = table.remade_with_days(parse::days(days)?) =>
            {
                table.call_off();
                self.exit = Some(Exit::Create(room, Some("Those are other terms, so here is a new invite.")))
            }
            "hint"
                if table.is_star_at_stake()
                    && !console.is_sure(&format!("{} Take a hint?", text::progress::HINT_COST)).await =>
            {
                console.say("No hint, then. It is still your order.")
            }
            "cancel" if table.may_call_off() => {
                if console.is_sure(&format!("{} Call the game off?", text::CALLING_OFF)).await {
                    table.call_off();
                    self.is_done = true;
                }
            }
            "back" if table.has_moved() && table.link != LinkState::Up => {
                return Err("You can take it back once the connection is back.".into());
            }
            "back" if table.has_moved() => table.take_back(Instant::now()),
            "move" if is_player && !told.result => {
                console.say_all(Secret::of_table(table).ok_or(text::moving::TOO_SOON)?.lines());
            }
            "mute" => {
                table.is_muted = !table.is_muted;
                console.say(text::muting(table.is_muted));
            }
            _ if let Some(words) = line.strip_prefix("say") => {
                let phrase = phrase(words)?;
                if table.link != LinkState::Up {
                    return Err("You can talk once the connection is back.".into());
                }
                table.say(phrase);
            }
            "resign" | "give up" if table.is_playing() => {
                if let Some(why) = text::no_resigning(table) {
                    return Err(why.into());
                }
                if console.is_sure("Give up and lose?").await {
                    table.resign();
                }
            }
            _ if is_for_play(line) && is_player && is_before_play => {
                return Err("The match has not begun. Type quit to leave.".into());
            }
            "claim" if table.may_claim(Instant::now()) => {
                if console.is_sure(&format!("{} Claim the win?", text::CLAIMING)).await {
                    table.claim(Instant::now());
                }
            }
            "claim" if table.is_by_days() => return Err(text::DAYS_RULE.into()),
            "claim" if is_in_tournament => return Err("A tournament's games cannot be claimed.".into()),
            "claim" => return Err(format!("You cannot claim the win now. {}", text::CLAIM_RULE)),
            "help" | "?" if !is_player => console.say(WATCHING_HELP),
            "help" | "?" => console.say_all(narrator.help(table)),
            "review" if table.may_review() => drop(review(table, profile, console).await),
            "board" => {
                let board = table.room().map(|room| narrator.describe(room, table.me()));
                console.say_all(board.into_iter().flatten().chain(banks));
            }
            _ if let Some((terms, race)) = table.race_terms().zip(table.race())
                && let next = table.room().and_then(|room| room.next.as_ref())
                && let Some(answer) = (Lookout { terms, race, seat: table.me(), next }).describe(line) =>
            {
                console.say_all(answer?)
            }
            "where" | "look" if is_before_play => {
                return Err("There is no sea until the match begins.".into());
            }
            _ if table.has_moved() => {
                return Err("Your seat is on another device. Type back to play here.".into());
            }
            _ if table.lacks_salt() => return Err(text::moving::LACKS_SALT.into()),
            _ if !is_player => return Err("You are watching. Type board, help or quit.".into()),
            _ if told.result && is_in_tournament => return Err("That game is over. Enter goes on.".into()),
            _ if told.result => return Err("Type yes or no.".into()),
            _ => console.say_all(narrator.handle_line(table, line)?),
        }
        Ok(())
    }

    pub(super) fn is_before_play(&self) -> bool {
        matches!(self.table.phase(), None | Some(Phase::Waiting | Phase::Agreeing))
    }
}

fn phrase(words: &str) -> Result<Phrase, String> {
    let phrases = text::PHRASES.map(|(phrase, text)| (phrase, text.trim_end_matches('!').to_lowercase()));
    match phrases.iter().find(|(_, text)| text == words.trim().trim_end_matches('!')) {
        Some((phrase, _)) => Ok(*phrase),
        None => Err(format!("You can say {}.", text::list(phrases.map(|it| it.1).into(), "or"))),
    }
}

async fn review(table: &Table, profile: &mut Profile, console: &mut Console) -> Option<()> {
    let job = Job::Review(Box::new(table.record()?), table.me());
    console.say(format!("{}...", job.title()));
    let outcome = console.wait_for(job.run(link::Trust::default())).await?;
    if let Step::Review(review, me) = console.report(outcome)? {
        exercises::review(&review, me, profile, console).await;
    }
    Some(())
}

/// Asks a player what is to follow a game that is over.
pub async fn another_game(table: &Table, profile: &mut Profile, console: &mut Console) -> Option<NewRoom> {
    if console.is_interactive && table.may_review() && console.confirm("Review the match?").await {
        review(table, profile, console).await;
    }
    if !table.is_player() {
        return None;
    }
    let room = table.room()?;
    let played = room.terms.code()?;
    loop {
        let line = console.read("Another game? Type yes, no, a difficulty, or review.").await?;
        let terms = match line.to_lowercase().as_str() {
            "y" | "yes" | "again" => Ok(played),
            "n" | "no" => return None,
            "review" => {
                console.say_all(mastermind::review(room));
                continue;
            }
            other => parse::difficulty(other).or(Err("That is not one of the answers.")),
        };
        if let Some(terms) = console.report(terms) {
            return Some(NewRoom::mastermind(table.location().for_new_game(), terms));
        }
    }
}
