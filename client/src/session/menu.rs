//! What the menu offers and what each choice does, in either front end.

use games::rules::{CLASSIC, ISLANDS, RuleSet};
use invite::Address;
use protocol::Strength;
use words::{Label, say};

use super::hosting::place_to_host;
use super::{PickItem, PickList, Plan, Step, study, today, unfinished_tournament};
use crate::files::{Files, Profile, here, language};
use crate::table::{Location, NewRoom, OpponentKind, RoomKind, SavedSeat, WhoseTurn};
use crate::text;
use crate::text::typed::is_same;
use crate::tournament::NewTournament;

pub struct MenuGame {
    pub rules: &'static RuleSet,
    pub title: Label,
    pub about: Label,
}

pub const GAMES: [MenuGame; 2] = [
    MenuGame { rules: &ISLANDS, title: Label("game-islands"), about: Label("game-islands-about") },
    MenuGame { rules: &CLASSIC, title: Label("game-classic"), about: Label("game-classic-about") },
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
    Language,
    Friend,
    Watching,
    Puzzles,
    More,
}

/// Each choice in order, with its title, the word that picks it, and what it does. Its place here is its number in
/// a script's menu, so a new choice goes just before `Friend`.
const CHOICES: [(Choice, Label, &str, Label); 27] = [
    (Choice::Host, Label("menu-host"), "host", Label("menu-host-about")),
    (Choice::Join, Label("menu-join"), "join", Label("menu-join-about")),
    (Choice::Watch, Label("menu-watch"), "watch", Label("menu-watch-about")),
    (Choice::Mastermind, Label("game-mastermind"), "mastermind", Label("game-mastermind-about")),
    (Choice::Demo, Label("menu-demo"), "demo", Label("menu-demo-about")),
    (Choice::Computer, Label("menu-computer"), "computer", Label("menu-computer-about")),
    (Choice::Keyboard, Label("menu-keyboard"), "keyboard", Label("menu-keyboard-about")),
    (Choice::Quick, Label("menu-quick"), "quick", Label("menu-quick-about")),
    (Choice::Lobby, Label("menu-find"), "find", Label("menu-find-about")),
    (Choice::HostOnServer, Label("menu-server"), "server", Label("menu-server-about")),
    (Choice::Name, Label("menu-name"), "name", Label("menu-name-about")),
    (Choice::Quit, Label("menu-quit"), "exit", Label("menu-quit-about")),
    (Choice::Resume, Label("menu-resume"), "resume", Label("menu-resume-about")),
    (Choice::PastGames, Label("menu-past-games"), "past", Label("menu-past-games-about")),
    (Choice::Voyage, Label("menu-voyage"), "voyage", Label("menu-voyage-about")),
    (Choice::Puzzle, Label("menu-puzzle"), "puzzle", Label("menu-puzzle-about")),
    (Choice::Lesson, Label("menu-lesson"), "lesson", Label("menu-lesson-about")),
    (Choice::Progress, Label("menu-progress"), "scores", Label("menu-progress-about")),
    (Choice::Settings, Label("menu-settings"), "settings", Label("menu-settings-about")),
    (Choice::Tournament, Label("menu-tournament"), "tournament", Label("menu-tournament-about")),
    (Choice::Endless, Label("menu-endless"), "endless", Label("menu-endless-about")),
    (Choice::PastPuzzles, Label("menu-past-puzzles"), "days", Label("menu-past-puzzles-about")),
    (Choice::Language, Label("language-setting"), "language", Label("language-name")),
    (Choice::Friend, Label("menu-friend"), "friend", Label("menu-friend-about")),
    (Choice::Watching, Label("menu-watch"), "", Label("menu-watching-about")),
    (Choice::Puzzles, Label("menu-puzzles"), "", Label("menu-puzzles-about")),
    (Choice::More, Label("menu-more"), "", Label("menu-more-about")),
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
        let all = CHOICES[..Self::Friend as usize].iter().map(|row| row.0);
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
                let strengths = text::parse::STRENGTHS.map(|(_, strength)| {
                    let [title, about] = describe(strength);
                    PickItem::row(title, about, computer(rules, strength))
                });
                let voyage = Self::Voyage.item(profile);
                let items = [voyage].into_iter().chain(strengths).collect();
                let mut list = PickList::new(self, self.title(), text::rules_title(rules), items);
                let last = profile.strength();
                if let Some(place) = text::parse::STRENGTHS.iter().position(|it| Some(it.1) == last) {
                    list.usual = place + 1;
                    list.totals = Some(say!("strength-last", strength = &list.items[list.usual].text));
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
            Self::Language => Step::Pick(PickList::languages(profile)),
            Self::Quit => Step::Quit,
            Self::Voyage => Step::Voyage,
            Self::Puzzle => Step::todays_puzzle(),
            Self::Endless => study::next_puzzle(profile).step(),
            Self::PastPuzzles => Step::Pick(study::past_days(&profile.progress())),
            Self::Puzzles => self.group(&PUZZLES, text::rules_title(&ISLANDS), profile),
            Self::Lesson => Step::Lesson(None),
            Self::Progress => Step::Progress(None),
            Self::Friend => self.group(&FRIEND, text::rules_title(rules), profile),
            Self::Watching => self.group(&WATCHING, text::rules_title(rules), profile),
            Self::More => self.group(&MORE, "", profile),
        }
    }

    fn group(self, choices: &[Self], tip: impl Into<String>, profile: &Profile) -> Step {
        let available = choices.iter().filter(|choice| choice.is_available(&profile.files));
        let items = available.map(|choice| choice.item(profile)).collect();
        Step::Pick(PickList::new(self, self.title(), tip, items))
    }

    pub(super) fn item(self, profile: &Profile) -> PickItem {
        PickItem::row(self.title(), self.about(profile), Step::Choose(self))
    }

    pub fn title(self) -> Label {
        CHOICES[self as usize].1
    }

    pub fn is_called(self, typed: &str) -> bool {
        let (_, title, word, _) = CHOICES[self as usize];
        let names = [word.into(), words::Words::from(title).english(), title.into()];
        !typed.is_empty() && names.iter().any(|it| is_same(it, typed))
    }

    /// The title and the description for a card. It is small, so a game that awaits its player takes the title too.
    pub fn card(self, profile: &Profile) -> [String; 2] {
        if self == Self::Resume
            && let Some((saved, Some(WhoseTurn::Own(left)))) = first_seat(profile)
        {
            return [say!("saved-your-turn"), text::awaiting(&saved, left)];
        }
        [self.title().into(), self.about(profile)]
    }

    pub fn about(self, profile: &Profile) -> String {
        match self {
            Self::Voyage => text::progress::voyage(&profile.progress()),
            Self::Puzzle => text::puzzle_state(&profile.progress(), today()),
            Self::Endless => {
                say!("menu-endless-rating", rating = study::rating(&profile.progress()).to_string())
            }
            Self::Language => Vec::from_iter(language::offered().map(|it| it.name())).join(" · "),
            Self::Puzzles if profile.progress().is_streak_at_stake(here(today())) => {
                Self::Puzzle.about(profile)
            }
            Self::Computer if profile.rules.has_missiles() => say!("menu-computer-captains"),
            Self::Resume if let Some((saved, turn)) = first_seat(profile) => {
                text::seat_and_turn(&saved, turn)
            }
            Self::Name if let Some(name) = &profile.name => {
                say!("menu-name-current", name = room::name::shown(name))
            }
            _ => CHOICES[self as usize].3.into(),
        }
    }
}

fn first_seat(profile: &Profile) -> Option<(SavedSeat, Option<WhoseTurn>)> {
    let (id, saved) = profile.seats_by_turn().into_iter().find_map(|(id, saved)| Some((id, saved.ok()?)))?;
    let turn = profile.turn(&id, &saved);
    Some((saved, turn))
}

fn host(location: Location, kind: RoomKind, rules: &RuleSet) -> Step {
    Step::Host(NewRoom::race(location, rules, kind)).after_lesson(rules)
}

fn describe(strength: Strength) -> [String; 2] {
    match strength {
        Strength::Easy => [say!("strength-easy"), say!("strength-easy-about")],
        Strength::Normal => [say!("strength-normal"), say!("strength-normal-about")],
        Strength::Hard => [say!("strength-hard"), say!("strength-hard-about")],
        _ => [say!("strength-expert"), say!("strength-expert-about")],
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
        11 name 12 exit 15 voyage 16 puzzle 17 lesson 18 scores 19 settings 20 tournament 21 endless 22 days \
        23 language";
    assert_eq!(menu.join(" "), released);
}
