//! What the menu offers and what each choice does, in either front end.

use games::rules::{CLASSIC, ISLANDS, RuleSet};
use invite::Address;
use protocol::Strength;

use super::hosting::place_to_host;
use super::{PickItem, PickList, Plan, Step, study, today, unfinished_tournament};
use crate::files::{Files, Profile, here};
use crate::table::{Location, NewRoom, OpponentKind, RoomKind};
use crate::text;
use crate::tournament::NewTournament;

pub struct MenuGame {
    pub rules: &'static RuleSet,
    pub title: &'static str,
    pub about: &'static str,
}

pub const GAMES: [MenuGame; 2] = [
    MenuGame { rules: &ISLANDS, title: "Islands", about: "A new sea each time. Sail, block and guard." },
    MenuGame {
        rules: &CLASSIC,
        title: "1962 classic",
        about: "Throw a six to sail. The luckiest ship wins.",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Host,
    Join,
    Watch,
    Mastermind,
    Demo,
    Computer,
    Keyboard,
    Quick,
    Lobby,
    HostOnServer,
    Name,
    Quit,
    Resume,
    PastGames,
    Voyage,
    Puzzle,
    Lesson,
    Progress,
    Settings,
    Tournament,
    Endless,
    PastPuzzles,
    Friend,
    Watching,
    Puzzles,
    More,
}

/// Each choice in order, with its title, the word that picks it, and what it does. Its place here is its number in
/// a script's menu, so a new choice goes just before `Friend`.
const CHOICES: [(Choice, &str, &str, &str); 26] = [
    (Choice::Host, "Host", "host", "Start a game and invite a friend."),
    (Choice::Join, "Join", "join", "Play a friend who has an invite for you."),
    (Choice::Watch, "Watch", "watch", "See a game that others are playing."),
    (Choice::Mastermind, "Mastermind", "mastermind", "Find the hidden code."),
    (Choice::Demo, "Demo", "demo", "See two computers play, right now."),
    (Choice::Computer, "Play the computer", "computer", "It needs no network."),
    (Choice::Keyboard, "Two at one keyboard", "keyboard", "Take turns with a friend who is here."),
    (Choice::Quick, "Quick match", "quick", "Play whoever else is waiting on a server."),
    (Choice::Lobby, "Find a game", "find", "See the games on a server, to join or to watch."),
    (Choice::HostOnServer, "Host on a server", "server", "Start a game on a server that stays on."),
    (Choice::Name, "Change name", "name", "Choose what others call you."),
    (Choice::Quit, "Quit", "exit", "Leave Missile Crisis."),
    (Choice::Resume, "Resume", "resume", "Go back to a game that you left."),
    (Choice::PastGames, "Past games", "past", "Play a game back, or review it."),
    (Choice::Voyage, "The voyage", "voyage", "Beat ten captains at Islands, one by one."),
    (Choice::Puzzle, "Today's puzzle", "puzzle", "Find the best turn."),
    (Choice::Lesson, "How to play", "lesson", "Learn Islands in a minute."),
    (Choice::Progress, "Progress", "scores", "Your rating, your stars and your scores."),
    (Choice::Settings, "Settings", "settings", "Name, bell, mouse and animations."),
    (Choice::Tournament, "Run a tournament", "tournament", "One link for a whole class or club."),
    (Choice::Endless, "Endless puzzles", "endless", "As many as you like."),
    (Choice::PastPuzzles, "Past puzzles", "days", "The puzzle of a day gone by."),
    (Choice::Friend, "Play a friend", "friend", "Next to you, or far away."),
    (Choice::Watching, "Watch", "", "Two computers, or other people."),
    (Choice::Puzzles, "Puzzles", "", "Today's, and as many as you like."),
    (Choice::More, "More", "", "Past games, progress, lesson."),
];

const FRIEND: [Choice; 7] = {
    use Choice::{Host, HostOnServer, Join, Keyboard, Lobby, Quick, Tournament};
    [Host, Join, Keyboard, Quick, Lobby, HostOnServer, Tournament]
};
const WATCHING: [Choice; 3] = [Choice::Demo, Choice::Watch, Choice::Lobby];
const PUZZLES: [Choice; 3] = [Choice::Puzzle, Choice::Endless, Choice::PastPuzzles];
const MORE: [Choice; 5] = [Choice::Lesson, Choice::Voyage, Choice::PastGames, Choice::Progress, Choice::Quit];

impl Choice {
    /// The choices of a script's menu, each with its number. It has none of those that only lead to others.
    pub fn numbered(files: &Files) -> Vec<(usize, Self)> {
        let all = CHOICES.iter().map(|row| row.0).take_while(|&choice| choice != Self::Friend);
        (1..).zip(all).filter(|(_, choice)| choice.is_available(files)).collect()
    }

    /// The four large choices, and the four small ones that lead to all the rest.
    pub fn front(files: &Files) -> [Self; 8] {
        use Choice::{Computer, Friend, Lesson, Mastermind, More, Puzzles, Resume, Settings, Watching};
        let first = if Resume.is_available(files) { Resume } else { Lesson };
        [Computer, Friend, Watching, Mastermind, first, Puzzles, Settings, More]
    }

    fn is_available(self, files: &Files) -> bool {
        match self {
            Self::Resume => !files.seats().is_empty(),
            Self::PastGames => files.has_records(),
            Self::HostOnServer => link::only_server().is_none(),
            _ => true,
        }
    }

    pub fn step(self, profile: &Profile) -> Step {
        let files = &profile.files;
        let rules = profile.rules;
        // A kiosk has only one server, and so does not ask.
        let on_a_server = |then: fn(Address, &RuleSet) -> Step| match link::only_server() {
            Some(only) => then(only.clone(), rules),
            None => Step::AskServer(then),
        };
        match self {
            Self::Resume => Step::Pick(PickList::seats(profile)),
            Self::Host => {
                Step::ask_where(self, place_to_host(), |location| host(location, RoomKind::INVITE, rules))
            }
            Self::Join => Step::AskInvite(Plan::Join),
            Self::Watch => Step::AskInvite(Plan::Watch),
            Self::Mastermind => Step::AskDifficulty(Location::Solo(None), None),
            Self::Demo => Step::Open(Plan::Demo(rules.id)),
            // With no choices to make, every strength plays alike.
            Self::Computer if rules.missiles.is_none() => computer(rules, Strength::Normal),
            Self::Computer => {
                let strengths = text::parse::STRENGTHS.map(|(name, strength)| {
                    let title = name[..1].to_uppercase() + &name[1..];
                    PickItem::row(&title, about(strength), computer(rules, strength))
                });
                let voyage = Self::Voyage.item(profile);
                let items = [voyage].into_iter().chain(strengths).collect();
                let mut list = PickList::new(self, self.title(), rules.title, items);
                let last = profile.strength();
                if let Some(place) = text::parse::STRENGTHS.iter().position(|it| Some(it.1) == last) {
                    list.usual = place + 1;
                    list.totals = Some(format!("Last time you played {}.", list.items[list.usual].text));
                }
                Step::Pick(list)
            }
            Self::Keyboard => host(Location::Solo(None), RoomKind::against(OpponentKind::Keyboard), rules),
            Self::Quick => on_a_server(|server, rules| {
                Step::create(NewRoom::race(Location::Remote(server), rules, RoomKind::QUICK))
                    .after_lesson(rules)
            }),
            Self::Lobby => on_a_server(|server, _| Step::lobby(server)),
            Self::HostOnServer => {
                on_a_server(|server, rules| host(Location::Remote(server), RoomKind::INVITE, rules))
            }
            Self::Tournament => {
                let here = place_to_host();
                let make = |contest, minutes| NewTournament::new(here.clone(), contest, minutes);
                Step::set_up_tournament(unfinished_tournament(files, &here), None, make)
            }
            Self::PastGames => Step::Pick(PickList::past_games(&files.past_games())),
            Self::Name => Step::AskName,
            Self::Settings => Step::Pick(PickList::settings(profile)),
            Self::Quit => Step::Quit,
            Self::Voyage => Step::Voyage,
            Self::Puzzle => Step::todays_puzzle(),
            Self::Endless => study::next_puzzle(profile).step(),
            Self::PastPuzzles => Step::Pick(study::past_days(&profile.progress())),
            Self::Puzzles => self.group(&PUZZLES, ISLANDS.title, profile),
            Self::Lesson => Step::Lesson(None),
            Self::Progress => Step::Progress(None),
            Self::Friend => self.group(&FRIEND, rules.title, profile),
            Self::Watching => self.group(&WATCHING, rules.title, profile),
            Self::More => self.group(&MORE, "", profile),
        }
    }

    fn group(self, choices: &[Self], tip: &'static str, profile: &Profile) -> Step {
        let available = choices.iter().filter(|choice| choice.is_available(&profile.files));
        self.list(available.map(|choice| choice.item(profile)).collect(), tip)
    }

    fn list(self, items: Vec<PickItem>, tip: &'static str) -> Step {
        Step::Pick(PickList::new(self, self.title(), tip, items))
    }

    pub(super) fn item(self, profile: &Profile) -> PickItem {
        PickItem::row(self.title(), &self.about(profile), Step::Choose(self))
    }

    pub fn title(self) -> &'static str {
        CHOICES[self as usize].1
    }

    pub fn is_called(self, typed: &str) -> bool {
        let (_, title, word, _) = CHOICES[self as usize];
        !typed.is_empty() && [word, title].iter().any(|it| it.eq_ignore_ascii_case(typed))
    }

    pub fn about(self, profile: &Profile) -> String {
        match self {
            Self::Voyage => text::progress::voyage(&profile.progress()),
            Self::Puzzle => text::puzzle_state(&profile.progress(), today()),
            Self::Endless => {
                format!("{} Your rating is {}.", CHOICES[self as usize].3, study::rating(&profile.progress()))
            }
            Self::Puzzles if profile.progress().is_streak_at_stake(here(today())) => {
                Self::Puzzle.about(profile)
            }
            Self::Computer if profile.rules.has_missiles() => "One match, or ten captains to beat.".into(),
            Self::Resume if let Some(words) = first_seat(profile) => words,
            Self::Name if let Some(name) = &profile.name => format!("Others see you as {name}."),
            _ => CHOICES[self as usize].3.into(),
        }
    }
}

fn first_seat(profile: &Profile) -> Option<String> {
    let (id, saved) = profile.seats_by_turn().into_iter().find_map(|(id, saved)| Some((id, saved.ok()?)))?;
    Some(text::seat_and_turn(&saved, profile.turn(&id, &saved)))
}

fn host(location: Location, kind: RoomKind, rules: &RuleSet) -> Step {
    Step::Host(NewRoom::race(location, rules, kind)).after_lesson(rules)
}

fn about(strength: Strength) -> &'static str {
    match strength {
        Strength::Easy => "One match, to learn on.",
        Strength::Normal => "One match, with a fair chance.",
        Strength::Hard => "One match, in which mistakes cost.",
        _ => "One match against the best that there is.",
    }
}

fn computer(rules: &RuleSet, strength: Strength) -> Step {
    Step::create(NewRoom::against_computer(rules, strength)).after_lesson(rules)
}

#[test]
fn a_script_finds_each_choice_at_its_number() {
    assert!((0..).zip(CHOICES).all(|(place, row)| row.0 as usize == place));
    let home = tempfile::tempdir().unwrap();
    let menu = Choice::numbered(&Files::in_folder(home.path()));
    let menu: Vec<_> =
        menu.iter().map(|&(n, choice)| format!("{n} {}", CHOICES[choice as usize].2)).collect();
    let released = "1 host 2 join 3 watch 4 mastermind 5 demo 6 computer 7 keyboard 8 quick 9 find 10 server \
        11 name 12 exit 15 voyage 16 puzzle 17 lesson 18 scores 19 settings 20 tournament 21 endless 22 days";
    assert_eq!(menu.join(" "), released);
}
