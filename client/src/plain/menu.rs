//! The menu, as questions.

use crate::typed::Destination;
use link::Address;
use protocol::{Name, RaceTerms, Terms};

use super::console::Console;
use super::replay;
use crate::files::{Profile, read_record};
use crate::menu::Choice;
use crate::plan::{Kind, Opponent, Plan, Start, USUAL_DIFFICULTY, Venue, difficulties};
use crate::{typed, words};

/// `None` when the person is done.
pub async fn choose(profile: &mut Profile, console: &mut Console) -> Option<Start> {
    while !console.is_closed {
        // Those that come and go stand last, so that the numbers of the others never change.
        let mut choices = Choice::available(&profile.files);
        choices.sort_by_key(|choice| matches!(choice, Choice::Resume | Choice::Records));
        console.say("Missile Crisis. The menu:");
        console.say_all(
            (1..).zip(&choices).map(|(n, choice)| format!("{n}. {}: {}", choice.title(), choice.about())),
        );
        let parse = |line: &str| {
            let is_named = |choice: &Choice| {
                [choice.word(), choice.title()].iter().any(|it| it.eq_ignore_ascii_case(line))
            };
            by_number(&choices, line).or_else(|why| choices.iter().copied().find(is_named).ok_or(why))
        };
        let choice = console.ask("Type a number.", parse).await?;
        if let Some(start) = start_for(choice, profile, console).await {
            return Some(start);
        }
    }
    None
}

async fn start_for(choice: Choice, profile: &mut Profile, console: &mut Console) -> Option<Start> {
    let lobby = |address| Start::Lobby { address, is_following: false, first: None };
    match choice {
        Choice::Join | Choice::Watch => {
            let question = "Type the invite, like 192.168.1.5/KQ7M2X.";
            Some(match console.ask(question, typed::destination).await? {
                Destination::Room(invite) if choice == Choice::Join => Start::Plan(Plan::Join(invite)),
                Destination::Room(invite) => Start::Plan(Plan::Watch(invite)),
                Destination::Lobby(address) => lobby(address),
            })
        }
        Choice::Lobby => ask_server(profile, console).await.map(lobby),
        _ => plan_for(choice, profile, console).await.map(Start::Plan),
    }
}

async fn ask_server(profile: &Profile, console: &mut Console) -> Option<Address> {
    let known: Vec<String> = profile.servers.iter().map(Address::to_string).collect();
    let last = known.first().cloned().unwrap_or_default();
    let hint = if known.is_empty() { String::new() } else { format!(" Enter for {last}.") };
    console.say_all((known.len() > 1).then(|| format!("You have used {}.", words::list(known, "and"))));
    let parse = |line: &str| if line.is_empty() { &last } else { line }.parse::<Address>();
    console.ask(&format!("Type the server's address.{hint}"), parse).await
}

async fn plan_for(choice: Choice, profile: &mut Profile, console: &mut Console) -> Option<Plan> {
    match choice {
        Choice::Host => return host(Venue::Hosted(None), Kind::INVITE, console).await,
        Choice::HostElsewhere => {
            return host(Venue::Remote(ask_server(profile, console).await?), Kind::INVITE, console).await;
        }
        Choice::Keyboard => return host(Venue::Solo(None), Kind::against(Opponent::Keyboard), console).await,
        Choice::Quick => {
            return Some(Plan::host(Venue::Remote(ask_server(profile, console).await?), Kind::QUICK));
        }
        Choice::Computer => {
            let games = Plan::against_the_computer();
            return pick(&games, |(name, _)| name.clone(), console).await.map(|(_, plan)| plan.clone());
        }
        Choice::Mastermind => return mastermind(Venue::Solo(None), console).await,
        Choice::Demo => return Some(Plan::Demo),
        Choice::Join | Choice::Watch | Choice::Lobby => {}
        Choice::Resume => {
            let seats = profile.files.free_seats();
            let (seat, _) = pick(&seats, |(_, ticket)| words::ticket(ticket), console).await?;
            return Some(Plan::Resume { seat: seat.clone(), otherwise: None });
        }
        Choice::Records => {
            let games = profile.files.played();
            console.say(words::tally(&games));
            let game = pick(&games, words::played, console).await?;
            let record = console.judge(read_record(&game.path))?;
            replay::run(&record, game.seat, console).await;
        }
        Choice::Name => ask_name(profile, console).await,
        Choice::Quit => console.is_closed = true,
    }
    None
}

pub async fn ask_name(profile: &mut Profile, console: &mut Console) {
    let usual = profile.name_or_default();
    let parse = |line: &str| if line.is_empty() { Ok(usual.clone()) } else { line.parse::<Name>() };
    if let Some(name) = console.ask(&format!("What is your name? Enter for {usual}."), parse).await {
        profile.remember_name(name);
    }
}

pub async fn mastermind(venue: Venue, console: &mut Console) -> Option<Plan> {
    console.say_all(difficulties().map(|terms| words::difficulty(terms).join(", ") + "."));
    let parse = |line: &str| if line.is_empty() { Ok(USUAL_DIFFICULTY) } else { typed::difficulty(line) };
    let terms = console.ask("Which difficulty, from 1 to 10, or classic? Enter for 4.", parse).await?;
    Some(Plan::Create { venue, terms: Terms::Code(terms), kind: Kind::INVITE })
}

async fn host(venue: Venue, kind: Kind, console: &mut Console) -> Option<Plan> {
    let parse = |line: &str| if line.is_empty() { Ok(RaceTerms::levels(1, 3)) } else { typed::levels(line) };
    let terms = console.ask("Which levels, from 1 to 10? Enter for 1-3.", parse).await?;
    Some(Plan::Create { venue, terms: Terms::Race(terms), kind })
}

async fn pick<'a, T>(
    items: &'a [T],
    describe: impl Fn(&T) -> String,
    console: &mut Console,
) -> Option<&'a T> {
    const LISTED: usize = 20;
    let items: Vec<&T> = items.iter().take(LISTED).collect();
    console.say_all((1..).zip(&items).map(|(number, item)| format!("{number}. {}", describe(item))));
    let parse = |line: &str| if line.is_empty() { Ok(None) } else { by_number(&items, line).map(Some) };
    console.ask("Type a number, or Enter to go back.", parse).await?
}

pub fn by_number<T: Copy>(items: &[T], line: &str) -> Result<T, String> {
    let place = line.trim_end_matches('.').parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    place
        .and_then(|place| items.get(place).copied())
        .ok_or_else(|| format!("The numbers go from 1 to {}.", items.len()))
}
