//! The menu, as questions.

use link::{Address, Invite};
use protocol::{Name, RaceTerms, Terms};

use super::console::Console;
use super::replay;
use crate::files::{Profile, read_record};
use crate::menu::Choice;
use crate::plan::{Plan, USUAL_DIFFICULTY, Venue, difficulties};
use crate::{typed, words};

/// `None` when the person is done.
pub async fn choose(profile: &mut Profile, console: &mut Console) -> Option<Plan> {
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
        if let Some(plan) = plan_for(choice, profile, console).await {
            return Some(plan);
        }
    }
    None
}

async fn plan_for(choice: Choice, profile: &mut Profile, console: &mut Console) -> Option<Plan> {
    const INVITE: &str = "Type the invite, like 192.168.1.5/KQ7M2X.";
    match choice {
        Choice::Host => return host(Venue::Hosted(None), console).await,
        Choice::HostElsewhere => {
            let known = profile.server.as_ref().map(ToString::to_string).unwrap_or_default();
            let hint = if known.is_empty() { String::new() } else { format!(" Enter for {known}.") };
            let parse = |line: &str| if line.is_empty() { &known } else { line }.parse::<Address>();
            let server = console.ask(&format!("Type the server's address.{hint}"), parse).await?;
            profile.remember_server(server.clone());
            return host(Venue::Remote(server), console).await;
        }
        Choice::Join => return console.ask(INVITE, str::parse::<Invite>).await.map(Plan::Join),
        Choice::Watch => return console.ask(INVITE, str::parse::<Invite>).await.map(Plan::Watch),
        Choice::Mastermind => return mastermind(Venue::Solo(None), console).await,
        Choice::Demo => return Some(Plan::Demo),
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
    Some(Plan::Create { venue, terms: Terms::Code(terms) })
}

async fn host(venue: Venue, console: &mut Console) -> Option<Plan> {
    let parse = |line: &str| if line.is_empty() { Ok(RaceTerms::levels(1, 3)) } else { typed::levels(line) };
    let terms = console.ask("Which levels, from 1 to 10? Enter for 1-3.", parse).await?;
    Some(Plan::Create { venue, terms: Terms::Race(terms) })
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

fn by_number<T: Copy>(items: &[T], line: &str) -> Result<T, String> {
    let place = line.trim_end_matches('.').parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    place
        .and_then(|place| items.get(place).copied())
        .ok_or_else(|| format!("The numbers go from 1 to {}.", items.len()))
}
