//! The commands that every game understands, in play and after it. Any other line goes to the game's narrator.

use std::time::Instant;

use protocol::{Phase, Phrase};
use words::{Label, Words, or, say};

use super::TableLoop;
use super::output::banks;
use crate::plain::exercises;
use crate::plain::narrator::{Lookout, mastermind};
use crate::session::{Job, Step, random_bytes};
use crate::table::{Exit, NewRoom};
use crate::text::moving::SecretLink;
use crate::text::{self, parse, two, typed};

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

        let Self { table, console, narrator, told, .. } = self;
        let is_player = table.is_player();
        let is_in_tournament = table.is_in_tournament();
        match line {
            "quit" | "exit" => console.leave(text::leaving(table)).await,
            "lesson" => self.take_lesson().await?,
            "y" | "yes" | "again" | "rematch" if table.may_rematch() => table.rematch(random_bytes()),
            "withdraw" if table.may_withdraw_rematch() => table.withdraw_rematch(),
            "" | "next" if told.result && is_in_tournament => self.is_done = true,
            "n" | "no" if told.result => self.is_done = true,
            "computer" if table.computer_offer_at().is_some() => {
                self.exit = table.computer_instead().map(|room| Exit::Create(room, None))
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
                self.exit = Some(Exit::Create(room, Some(say!("terms-new-invite"))))
            }
            "hint"
                if table.is_star_at_stake()
                    && !console.is_sure([say!("ask-hint-cost"), say!("ask-hint")]).await =>
            {
                console.say(say!("hint-declined"))
            }
            "cancel" if table.may_call_off() => {
                if console.is_sure([say!("ask-call-off-cost"), say!("ask-call-off")]).await {
                    table.call_off();
                    self.is_done = true;
                }
            }
            "back" if table.has_moved() && !table.is_up() => {
                return Err(say!("moving-back-offline"));
            }
            "back" if table.has_moved() => table.take_back(Instant::now()),
            "move" if is_player && !told.result => {
                console.say_all(SecretLink::of_table(table).ok_or(say!("moving-too-soon"))?.lines());
            }
            "mute" => {
                table.is_muted = !table.is_muted;
                console.say(say!("talk-muting", is_muted = table.is_muted));
            }
            _ if let Some(words) = line.strip_prefix("say") => {
                let phrase = phrase(words)?;
                if !table.is_up() {
                    return Err(say!("talk-offline"));
                }
                table.say(phrase);
            }
            "resign" | "give up" if table.is_playing() => {
                if let Some(why) = text::no_resigning(table) {
                    return Err(why);
                }
                if console.is_sure([say!("ask-give-up-and-lose")]).await {
                    table.resign();
                }
            }
            _ if is_for_play(line) && is_player && is_before_play => {
                return Err(say!("command-not-begun"));
            }
            "claim" if table.may_claim(Instant::now()) => {
                if console.is_sure([say!("ask-claim-cost"), say!("ask-claim")]).await {
                    table.claim(Instant::now());
                }
            }
            "claim" if table.is_by_days() => return Err(say!("days-rule")),
            "claim" if is_in_tournament => return Err(say!("command-no-claim-in-tournament")),
            "claim" => return Err(two(say!("command-no-claim"), say!("rules-claim"))),
            "help" | "?" if !is_player => console.say(say!("commands-spectator")),
            "help" | "?" => console.say_all(narrator.help(table)),
            "review" if table.may_review() => drop(self.review().await),
            "board" => {
                console
                    .say_all(table.room().into_iter().flat_map(|room| narrator.describe(room, table.me())));
                console.say_all(banks(table));
            }
            _ if let Some((terms, race)) = table.race_terms().zip(table.race())
                && let next = table.room().and_then(|room| room.next.as_ref())
                && let Some(answer) = (Lookout { terms, race, seat: table.me(), next }).describe(line) =>
            {
                console.say_all(answer?)
            }
            "where" | "look" if is_before_play => {
                return Err(say!("command-no-sea"));
            }
            _ if table.has_moved() => {
                return Err(two(say!("moving-is-elsewhere"), say!("moving-back-word")));
            }
            _ if table.lacks_salt() => return Err(say!("moving-lacks-salt")),
            _ if !is_player => return Err(say!("command-watching")),
            _ if told.result && is_in_tournament => return Err(say!("command-game-over")),
            _ if told.result => return Err(say!("question-yes-or-no")),
            _ => console.say_all(narrator.handle_line(table, line)?),
        }
        Ok(())
    }

    async fn review(&mut self) -> Option<Step> {
        let Self { table, profile, console, .. } = self;
        let outcome = console.run(Job::Review(table.record()?.into(), table.me()), profile).await;
        let Step::Review(review, me) = console.report(outcome)?? else { return None };
        exercises::review(&review, me, profile, console).await
    }

    /// Asks a player what is to follow a game that is over.
    pub(super) async fn another_game(&mut self) -> Option<NewRoom> {
        let may_review = self.console.is_interactive && self.table.may_review();
        if may_review && self.console.confirm([say!("ending-review-question")]).await {
            self.review().await;
        }
        let Self { table, console, .. } = self;
        let (room, _) = table.seated()?;
        let played = room.terms.code()?;
        loop {
            let terms = match console.read_command(&say!("ending-another-question")).await?.as_str() {
                "y" | "yes" | "again" => Ok(played),
                "n" | "no" => return None,
                "review" => {
                    console.say_all(mastermind::review(room));
                    continue;
                }
                other => parse::difficulty(other).or(Err(say!("command-no-such-answer"))),
            };
            if let Some(terms) = console.report(terms) {
                return Some(NewRoom::mastermind(table.location().for_new_game(), terms));
            }
        }
    }

    pub(super) fn is_before_play(&self) -> bool {
        matches!(self.table.phase(), None | Some(Phase::Waiting | Phase::Agreeing))
    }
}

/// The phrase that was typed, in the player's language or in English.
fn phrase(line: &str) -> Result<Phrase, String> {
    let bare = |words: &str| words.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let is_typed = |label: Label| {
        [label.to_string(), Words::from(label).english()]
            .iter()
            .any(|it| typed::is_same(&bare(it), &bare(line)))
    };
    let found = text::PHRASES.into_iter().find(|(_, label)| is_typed(*label));
    let all = || or(text::PHRASES.map(|(_, label)| bare(&label.to_string())));
    found.map(|(phrase, _)| phrase).ok_or_else(|| say!("talk-choices", phrases = all()))
}
