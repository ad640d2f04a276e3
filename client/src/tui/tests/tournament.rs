use link::Update;
use protocol::{Boards, Message, RaceTerms, Standing, Standings, Terms, TournamentPhase};

use super::{FULL_COLOUR, LETTERS, Tester};
use crate::session::{Activity, random_bytes};
use crate::table::{Effect, Location, Role, SavedSeat, Ticket};
use crate::tournament::TournamentClient;

const NAMES: [&str; 5] = ["Ada", "Zoë 李雷", "Gallant Seahorse", "WWWWWWWWWWWWWWWWWWWWWWWW", "Bo"];

pub fn standings(phase: TournamentPhase, players: u32) -> Standings {
    let terms = Terms::Race(RaceTerms::levels(6, 6));
    let mut standings = Standings::new("KQ7M2X".parse().unwrap(), "Class 5b".into(), terms, 900);
    let row = |player: u32| {
        let mut row = Standing::new(player, room::name::parse(NAMES[player as usize % NAMES.len()]).unwrap());
        row.rank = player + 1;
        row.points = 2 * (players - player);
        row.played = 1;
        row.present = true;
        row
    };
    standings.phase = phase;
    standings.entrants = players;
    standings.players = (0..players).map(row).collect();
    standings
}

impl Tester {
    pub(super) fn projecting(mut self, standings: Standings) -> Self {
        let ticket = Ticket::to_watch(Location::Hosted(None), standings.tournament.clone());
        let address = "192.168.1.5".parse().ok();
        let tournament = TournamentClient::new(Ticket { address, ..ticket }, None, random_bytes, self.now);
        self.app.open(Activity::Tournament(tournament.into()));
        self.is_told(Message::Standings(Box::new(standings)));
        self
    }

    pub(super) fn in_tournament(mut self, role: Role, standings: Standings) -> Self {
        let mut saved =
            SavedSeat::new("Ada".parse().unwrap(), Location::Hosted(None), random_bytes(), random_bytes());
        saved.enrol("KQ7M2X".parse().unwrap(), role);
        let tournament = TournamentClient::new(Ticket::to_resume(saved), None, random_bytes, self.now);
        self.app.open(Activity::Tournament(tournament.into()));
        self.is_told(Message::Standings(Box::new(standings)));
        self
    }

    pub(super) fn is_told(&mut self, message: Message) {
        self.app.receive(Update::Message(message), self.now);
        self.app.follow_tournament(self.now);
    }
}

#[test]
fn the_projector_fits_any_window_at_every_stage() {
    let project = |phase, players| Tester::at_menu(FULL_COLOUR).projecting(standings(phase, players));
    project(TournamentPhase::Waiting, 5).looks_like("tournament_waiting");
    project(TournamentPhase::Paused, 30).looks_like("tournament_paused");
    Tester::at_menu(LETTERS)
        .projecting(standings(TournamentPhase::Finished, 5))
        .looks_like("tournament_podium");
}

#[test]
fn no_size_of_window_cuts_the_projector_short() {
    for phase in [TournamentPhase::Waiting, TournamentPhase::Playing, TournamentPhase::Finished] {
        let player = Tester::at_menu(FULL_COLOUR).projecting(standings(phase, 30));
        for (width, height) in (19..60).flat_map(|height| [(60, height), (3 * height + 20, height)]) {
            assert!(player.text_at(width, height).contains("Gallant Seahorse"), "{width} by {height}");
        }
    }
}

#[test]
fn nobody_is_invited_once_the_time_is_up() {
    let mut player = Tester::at_menu(LETTERS).projecting(standings(TournamentPhase::Playing, 4));
    for (seconds_left, is_inviting) in [(60, true), (0, false), (120, true)] {
        let mut standings = standings(TournamentPhase::Playing, 4);
        standings.seconds_left = Some(seconds_left);
        player.is_told(Message::Standings(Box::new(standings)));
        for words in ["KQ7M2X", "copy the link", "This invite"] {
            assert_eq!(player.text().contains(words), is_inviting, "{words} in\n{}", player.text());
        }
    }
}

#[test]
fn a_click_makes_a_game_large_and_brings_more_standings() {
    let mut table = Tester::seated(Terms::Code(protocol::CodeTerms::new(4, 6)), FULL_COLOUR);
    let game = |(code, name): (&str, &str)| {
        let mut game = protocol::Snapshot::clone(table.app.screens.table().unwrap().room().unwrap());
        game.room = code.parse().unwrap();
        game.players[0].name = room::name::parse(name).unwrap();
        game
    };
    let boards = Boards { games: [("BBBBBB", "Cleo"), ("CCCCCC", "Dan")].map(game).into(), closest: None };
    let mut player = Tester::at_menu(FULL_COLOUR).projecting(standings(TournamentPhase::Playing, 30));
    player.is_told(Message::Boards(boards));
    player.looks_like("tournament_codes");
    player.clicks("Dan");
    assert!(player.find("Dan").0 < player.find("Cleo").0);
    player.clicks("more");
    player.sees("30 Bo");
}

#[test]
fn the_podium_says_what_parts_equal_points() {
    let mut standings = standings(TournamentPhase::Finished, 3);
    for (row, levels) in standings.players.iter_mut().zip([7, 6, 5]) {
        row.points = 8;
        row.tiebreak = levels;
    }
    for palette in [FULL_COLOUR, LETTERS] {
        let player = Tester::at_menu(palette).projecting(standings.clone());
        ["7 levels", "6 levels", "5 levels"].iter().for_each(|words| player.sees(words));
    }
}

#[test]
fn the_help_has_the_rules_of_this_tournament_alone() {
    let mut player = Tester::at_menu(FULL_COLOUR).projecting(standings(TournamentPhase::Waiting, 3));
    player.types("?");
    player.sees("paired");
    assert!(!player.text().contains("Mastermind"));
}

#[test]
fn the_standings_show_the_figures_that_decide_their_order_and_no_others() {
    let mut standings = standings(TournamentPhase::Finished, 3);
    for (row, opponents) in standings.players.iter_mut().zip([17, 16, 15]) {
        row.points = 8;
        row.tiebreak = 4;
        row.second_tiebreak = opponents;
    }
    let player = Tester::at_menu(LETTERS).projecting(standings);
    ["points opp.", "8   17", "16 opp. pts"].iter().for_each(|words| player.sees(words));
    assert!(!player.text().contains("levels"));
}

#[test]
fn a_double_click_or_a_held_key_adds_time_once() {
    let mut player =
        Tester::at_menu(FULL_COLOUR).in_tournament(Role::Organiser, standings(TournamentPhase::Playing, 3));
    let added = |player: &mut Tester| {
        player.is_told(Message::Pong);
        let effects = player.app.screens.tournament().unwrap().take_effects();
        effects.iter().filter(|it| matches!(it, Effect::Ask(_, protocol::Request::Organise(_)))).count()
    };
    let held = [2000, 600, 30, 200, 900, 2000].map(|pause| {
        player.press_after(pause, crossterm::event::KeyCode::Char('m'));
        added(&mut player)
    });
    assert_eq!(held, [1, 0, 0, 0, 0, 1]);
    let place = player.find("a minute more");
    let clicked = [2000, 500].map(|pause| {
        player.point_after(pause, super::CLICK, place);
        added(&mut player)
    });
    assert_eq!(clicked, [1, 0]);
}

#[test]
fn a_player_with_no_finished_game_has_no_rank() {
    let mut standings = standings(TournamentPhase::Playing, 2);
    standings.players[1].played = 0;
    let projector = Tester::at_menu(FULL_COLOUR).projecting(standings);
    projector.sees(" 1 Ada");
    projector.sees(" - Zoë");
}
