use protocol::{Happening, Next, Seat, Square};

use super::*;

/// A player with two orders to give, in open water.
fn with_two_orders() -> Tester {
    let mut terms = games::rules::MISSILES.usual_terms();
    terms.from = 10;
    terms.to = 10;
    let mut player = race::playing(terms, LETTERS);
    let is_ready = |next: &Next| next.seat == Seat::A && next.orders == Some(2);
    player.server().play_until(|room| room.seq > 12 && room.next.as_ref().is_some_and(is_ready));
    player.settle();
    player
}

fn moves(player: &mut Tester) -> usize {
    player.server().room.race.as_ref().unwrap().paths[0].len()
}

#[test]
fn a_missile_is_aimed_refused_where_it_may_not_land_and_watched_in() {
    let mut player = with_two_orders();
    player.types("m");
    player.sees("up or down from the strait");
    let Square(row, column) = player.server().room.race.as_ref().unwrap().carrier(Seat::B).unwrap();
    player.types(&"d".repeat(usize::from(row - 10)));
    player.types("\n");
    player.sees("A missile cannot hit a ship.");

    player.types("u");
    player.looks_like("aiming");
    player.types("\n");
    let launched = Happening::Launched { seat: Seat::A, target: Square(row - 1, column) };
    assert_eq!(player.server().record.events.last().unwrap().what, launched);
    player.wait(Duration::from_millis(300));
    assert!(!player.text().contains("XX"), "the crater comes with the missile");
    player.wait(Duration::from_secs(1));
    player.looks_like("crater");
    assert_eq!(player.app.wake_at(player.now), None);
}

#[test]
fn two_taps_give_two_orders_and_a_held_key_only_one() {
    for (pauses, expected) in [(&[800, 250][..], 2), (&[800, 400, 30, 30, 30], 1)] {
        let mut player = with_two_orders();
        let before = moves(&mut player);
        pauses.iter().for_each(|&pause| player.press_after(pause, KeyCode::Down));
        player.wait(Duration::from_millis(200));
        assert_eq!(moves(&mut player) - before, expected);
    }
}

#[test]
fn the_sights_say_what_a_launch_would_do_to_both_ships() {
    let mut player = with_two_orders();
    let race = player.server().room.race.clone().unwrap();
    let [a, b] = games::outlook::routes(protocol::Goal::Strait, &race).unwrap().map(|route| route.len());
    player.sees(&format!("{b} to go"));
    player.types(&format!("m{}", "d".repeat(b - 1)));
    player.sees(&format!("A still needs {a} moves. B needs {} moves, not {b}.", b + 2));
    player.sees(&format!("{b} → {} to go", b + 2));
}

#[test]
fn fuel_is_explained_once_when_it_is_low_and_once_when_it_is_gone() {
    let terms = protocol::RaceTerms { from: 10, to: 10, ..games::rules::ISLANDS.usual_terms() };
    let mut player = race::playing(terms, LETTERS);
    let mut told = Vec::new();
    while moves(&mut player) <= 21 {
        let next = player.server().room.next.clone().unwrap();
        if next.seat == Seat::A {
            let sentences = ["Fuel is low! After 5 more moves", "Your fuel is gone. You can still sail"];
            told.extend(sentences.iter().position(|words| player.text().contains(words)));
        }
        // Both ships go to and fro by their harbours.
        let home = [protocol::Direction::Up, protocol::Direction::Down][next.seat];
        let way = next.directions.map(|ways| if ways.contains(&home) { home } else { ways[0] });
        player
            .server()
            .act(next.seat, way.map_or(room::Act::Roll, |way| room::Act::Order(protocol::Order::Sail(way))));
        player.settle();
    }
    assert_eq!(told, [0, 1]);
}
