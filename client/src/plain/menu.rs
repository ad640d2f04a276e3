//! The menu and its questions. Each gives `None` if the person goes back or leaves.

use std::time::Duration;

use invite::Address;
use protocol::{RaceTerms, Terms};
use words::{and, commas, say};

use super::console::Console;
use crate::files::{Files, Profile};
use crate::session::{Choice, GAMES, PickItem, PickList, Plan, Step, look_at_turns};
use crate::table::{Location, NewRoom, WhoseTurn};
use crate::text::{self, USUAL_DIFFICULTY, difficulties, pair, parse, two, typed};

const MAX_LISTED: usize = 20;
/// How long the menu waits to hear whose turn it is, as it cannot be changed once it is said.
const TURNS_LIMIT: Duration = Duration::from_secs(2);

pub async fn choose(profile: &mut Profile, console: &mut Console) -> Option<Step> {
    tell_turns(profile, console).await;
    let all = Choice::numbered(&profile.files);
    // A person gets the front door, and can still name any choice.
    let choices =
        if console.is_interactive { (1..).zip(Choice::front(&profile.files)).collect() } else { all.clone() };
    console.say(say!("menu-heading"));
    for game in GAMES {
        let name = game.rules.name;
        let is_chosen = name == profile.rules.name;
        let word = typed::own(name);
        console.say(say!("menu-game", title = game.title, about = game.about, is_chosen, word));
    }
    for (number, choice) in &choices {
        let row = say!("pick-row", title = choice.title(), about = choice.about(profile));
        console.say(format!("{number}. {row}"));
    }
    let parse = |line: &str| {
        if let Some(game) = GAMES.iter().find(|game| game.rules.name == typed::english(line)) {
            return Ok((game.rules, Step::Menu));
        }
        let numbered = choices.iter().find(|(number, _)| line.trim_end_matches('.').parse() == Ok(*number));
        let named = || choices.iter().chain(&all).find(|(_, choice)| choice.is_called(line));
        let (_, choice) = numbered.or_else(named).ok_or(say!("menu-unknown"))?;
        Ok::<_, String>((profile.rules, Step::Choose(*choice)))
    };
    let (rules, step) = console.ask(&say!("menu-ask"), parse).await?;
    profile.rules = rules;
    Some(step)
}

/// Says which games by days await this player.
async fn tell_turns(profile: &mut Profile, console: &mut Console) {
    profile.turns.clear();
    let mut looks = look_at_turns(profile);
    let hear_all = async {
        while let Some(Ok((seat, turn))) = looks.join_next().await {
            profile.turns.extend(turn.map(|turn| (seat, turn)));
        }
    };
    let _ = tokio::time::timeout(TURNS_LIMIT, hear_all).await;
    for (seat, saved) in profile.seats_by_turn() {
        if let Ok(saved) = saved
            && let turn @ Some(WhoseTurn::Own(_)) = profile.turn(&seat, &saved)
        {
            console.say(say!("menu-type-resume", game = text::seat_and_turn(&saved, turn)));
        }
    }
}

pub async fn ask_server(profile: &Profile, console: &mut Console) -> Option<Address> {
    let known: Vec<String> = profile.servers.iter().map(Address::to_string).collect();
    let last = known.first().cloned().unwrap_or_default();
    if known.len() > 1 {
        console.say(say!("ask-server-known", servers = and(known)));
    }
    console.ask_or(&say!("ask-server-address"), &last, str::parse).await
}

/// Asks for a name. The answer may be a pass instead, which gives another plan than `then`.
pub async fn ask_name(then: Option<&Plan>, profile: &mut Profile, console: &mut Console) -> Option<Plan> {
    let usual = profile.name_or_default();
    let parse = |typed: &str| parse::name(typed, Some(&usual));
    let name = console.ask_or(&say!("ask-name"), &room::name::shown(&usual), parse).await?;
    let instead = then.and_then(|plan| plan.with_pass(name.as_str()));
    if instead.is_none() {
        profile.remember_name(name);
    }
    instead
}

pub async fn ask_pair(profile: &mut Profile, console: &mut Console) {
    let usual = profile.usual_pair();
    let names = and(usual.iter().map(|it| room::name::translated(it)));
    let question = two(say!("pair-question"), say!("ask-pair-usual", names));
    if let Some(names) = console.ask(&question, |line| pair::parse(line, &usual)).await {
        profile.remember_pair(names);
    }
}

pub async fn ask_difficulty(location: Location, profile: &Profile, console: &mut Console) -> Option<Step> {
    console.say_all(difficulties().map(|terms| text::difficulty(terms).join(", ") + "."));
    let usual = match profile.difficulty().unwrap_or(USUAL_DIFFICULTY) {
        text::CLASSIC_DIFFICULTY => typed::own("classic"),
        terms => terms.length.to_string(),
    };
    let terms = console.ask_or(&say!("ask-difficulty"), &usual, parse::difficulty).await?;
    Some(Step::create(NewRoom::mastermind(location, terms)))
}

pub async fn ask_levels(room: NewRoom, console: &mut Console) -> Option<Step> {
    let terms = room.terms.race()?;
    let usual = format!("{}-{}", terms.from, terms.to);
    let RaceTerms { from, to, .. } = console.ask_or(&say!("ask-levels"), &usual, parse::levels).await?;
    Some(Step::create(NewRoom { terms: Terms::Race(RaceTerms { from, to, ..terms }), ..room }))
}

pub async fn pick(list: PickList, files: &Files, console: &mut Console) -> Option<Step> {
    let items = &list.items;
    let may_forget = items.iter().any(|item| item.seat().is_some());
    if console.is_interactive {
        console.say(say!("pick-heading", title = &list.title));
    }
    console.say_all(list.totals.as_ref());
    let mut unsaid =
        (1..).zip(items).map(|(number, item)| format!("{number}. {}", in_words(item))).peekable();
    console.say_all(unsaid.by_ref().take(MAX_LISTED));
    loop {
        let line =
            console.read_command(&say!("pick-ask", may_forget, has_more = unsaid.peek().is_some())).await?;
        if line.is_empty() {
            return None;
        } else if line == "more" {
            console.say_all(unsaid.by_ref().take(MAX_LISTED));
        } else if let Some(number) = line.strip_prefix("forget") {
            let seat = by_number(items, number).and_then(|item| item.seat().ok_or(say!("pick-not-saved")));
            let Some(seat) = console.report(seat) else { continue };
            if console.confirm([say!("saved-forget-cost"), say!("saved-forget-question")]).await {
                console.report(files.forget_seat(seat));
            }
            return None;
        } else {
            let named = items.iter().find(|item| item.is_called(&line));
            if let Some(item) = console.report(named.map_or(by_number(items, &line), Ok)) {
                return Some(item.step.clone());
            }
        }
    }
}

fn in_words(item: &PickItem) -> String {
    let state = item.is_on.map(|is_on| if is_on { say!("settings-on") } else { say!("settings-off") });
    let title = commas([&item.text].into_iter().chain(&state));
    if item.about.is_empty() { title.into() } else { say!("pick-row", title, about = &item.about) }
}

/// The item of a list that counts from 1.
pub fn by_number<'a, T>(items: &'a [T], line: &str) -> Result<&'a T, String> {
    let item = line
        .trim()
        .trim_end_matches('.')
        .parse::<usize>()
        .ok()
        .and_then(|number| items.get(number.checked_sub(1)?));
    item.ok_or_else(|| say!("pick-out-of-range", last = items.len()))
}
