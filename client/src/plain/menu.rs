//! The menu, its questions and a server's lobby. Each gives `None` if the person goes back or leaves.

use std::time::{Duration, Instant};

use invite::{Address, Invite};
use link::Trust;
use protocol::{Page, RaceTerms, Terms};
use words::{and, commas, say};

use super::console::Console;
use crate::files::{Files, Profile, SeatId};
use crate::session::lobby::{Follower, LobbyPoller, describe, new_game, plan_for};
use crate::session::{Choice, GAMES, PickItem, PickList, Plan, Step, look_at_turns};
use crate::table::{Location, NewRoom, Turn};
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
            && let turn @ Some(Turn::Own(_)) = profile.turn(&seat, &saved)
        {
            console.say(say!("menu-type-resume", game = text::seat_and_turn(&saved, turn)));
        }
    }
}

pub async fn ask_invite(plan: fn(Invite) -> Plan, console: &mut Console) -> Option<Step> {
    let question = say!("ask-invite-like", example = parse::invite_example());
    console.ask(&question, |line| Step::from_invite(line, plan)).await
}

pub async fn ask_server(profile: &Profile, console: &mut Console) -> Option<Address> {
    let known: Vec<String> = profile.servers.iter().map(Address::to_string).collect();
    let last = known.first().cloned().unwrap_or_default();
    console.say_all((known.len() > 1).then(|| say!("ask-server-known", servers = and(known))));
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

enum Picked<'a> {
    Item(&'a PickItem),
    Forget(&'a SeatId),
    More,
    Back,
}

pub async fn pick(list: PickList, files: &Files, console: &mut Console) -> Option<Step> {
    let items = &list.items;
    let may_forget = items.iter().any(|item| item.seat().is_some());
    console.say_all(console.is_interactive.then(|| say!("pick-heading", title = &list.title)));
    console.say_all(list.totals.as_ref());
    let mut unsaid =
        (1..).zip(items).map(|(number, item)| format!("{number}. {}", in_words(item))).peekable();
    let parse = |line: &str| match typed::english(line).as_str() {
        "" => Ok(Picked::Back),
        "more" => Ok(Picked::More),
        line if let Some(number) = line.strip_prefix("forget") => {
            Ok(Picked::Forget(by_number(items, number.trim())?.seat().ok_or(say!("pick-not-saved"))?))
        }
        line if let Some(item) = items.iter().find(|item| item.is_called(line)) => Ok(Picked::Item(item)),
        line => by_number(items, line).map(Picked::Item),
    };
    loop {
        console.say_all(unsaid.by_ref().take(MAX_LISTED));
        let has_more = unsaid.peek().is_some();
        match console.ask(&say!("pick-ask", may_forget, has_more), parse).await? {
            Picked::Item(item) => return Some(item.step.clone()),
            Picked::Forget(seat) => {
                if console.confirm(&two(say!("saved-forget-cost"), say!("saved-forget-question"))).await {
                    console.report(files.forget_seat(seat));
                }
                return None;
            }
            Picked::More => {}
            Picked::Back => return None,
        }
    }
}

fn in_words(item: &PickItem) -> String {
    let state = item.is_on.map(|is_on| if is_on { say!("settings-on") } else { say!("settings-off") });
    let title = commas([&item.text].into_iter().chain(&state));
    if item.about.is_empty() { title.into() } else { say!("pick-row", title, about = &item.about) }
}

fn by_number<'a, T>(items: &'a [T], line: &str) -> Result<&'a T, String> {
    let item =
        line.trim_end_matches('.').parse::<usize>().ok().and_then(|number| items.get(number.checked_sub(1)?));
    item.ok_or_else(|| say!("pick-out-of-range", last = items.len()))
}

enum LobbyAnswer {
    Open(Plan),
    Page(Option<String>),
}

/// Lists a lobby's rooms until one is chosen, or the person leaves.
pub async fn choose_room(
    address: &Address,
    trust: &Trust,
    console: &mut Console,
) -> anyhow::Result<Option<Plan>> {
    let mut wanted = None;
    loop {
        // The list must hold still while it is read, so each look is a connection of its own.
        let mut poller = LobbyPoller::open(address.clone(), trust);
        poller.turn_to(wanted.clone());
        let page = poller.next().await.map_err(anyhow::Error::msg)?;
        drop(poller);

        console.say_all(page.rooms.is_empty().then_some(say!("lobby-empty")));
        for (number, [title, game]) in (1..).zip(page.rooms.iter().map(describe)) {
            console.say(format!("{number}. {}.", say!("pick-row", title, about = game)));
        }
        let question = say!("lobby-ask", has_more = page.next_page.is_some());
        match console.ask(&question, |line| parse_answer(&typed::english(line), address, &page)).await {
            Some(LobbyAnswer::Page(page)) => wanted = page,
            Some(LobbyAnswer::Open(plan)) => return Ok(Some(plan)),
            None => return Ok(None),
        }
    }
}

fn parse_answer(line: &str, address: &Address, page: &Page) -> Result<LobbyAnswer, String> {
    Ok(match line {
        "" => LobbyAnswer::Page(None),
        "more" => LobbyAnswer::Page(Some(page.next_page.clone().ok_or(say!("lobby-last-page"))?)),
        "new" => LobbyAnswer::Open(new_game(address)),
        _ if page.rooms.is_empty() => return Err(say!("lobby-nothing-to-pick")),
        _ => {
            let room = by_number(&page.rooms, line.trim_start_matches("watch").trim())?;
            LobbyAnswer::Open(plan_for(address, room, line.starts_with("watch")))
        }
    })
}

/// Waits for the next live match.
pub async fn next_match(
    address: &Address,
    trust: &Trust,
    follower: &mut Follower,
    console: &mut Console,
) -> Option<Plan> {
    console.say(say!("lobby-next-match"));
    let mut poller = LobbyPoller::open(address.clone(), trust);
    let mut link_error = None;
    loop {
        let may_end = console.has_read_a_line || console.is_interactive;
        tokio::select! {
            page = poller.next() => match page {
                Ok(page) => match follower.pick(address, &page, Instant::now()) {
                    Some(plan) => return Some(plan),
                    None => poller.turn_to(page.next_page),
                },
                Err(why) if link_error.as_ref() != Some(&why) => console.say(&*link_error.insert(why)),
                Err(_) => {}
            },
            line = console.next(|line| line.is_some() || may_end) => {
                if line.eq_ignore_ascii_case("quit") {
                    console.is_closed = true;
                    return None;
                }
            }
        }
    }
}
