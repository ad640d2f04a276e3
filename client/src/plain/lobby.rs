//! A server's lobby.

use std::time::Instant;

use invite::Address;
use link::Trust;
use words::say;

use super::console::Console;
use super::menu::by_number;
use crate::files::Profile;
use crate::session::Plan;
use crate::session::lobby::{Follower, LobbyPoller, describe, new_game, plan_for};

/// Lists a lobby's rooms until one is chosen, or the person leaves.
pub async fn choose_room(
    address: &Address,
    profile: &mut Profile,
    console: &mut Console,
) -> anyhow::Result<Option<Plan>> {
    let mut wanted = None;
    loop {
        // The list must hold still while it is read, so each look is a connection of its own.
        let mut poller = LobbyPoller::open(address.clone(), &profile.trust);
        poller.turn_to(wanted);
        let page = poller.next().await.map_err(anyhow::Error::msg)?;
        drop(poller);
        profile.remember_server(address);

        if page.rooms.is_empty() {
            console.say(say!("lobby-empty"));
        }
        for (number, [title, about]) in (1..).zip(page.rooms.iter().map(describe)) {
            console.say(format!("{number}. {}.", say!("pick-row", title, about)));
        }
        let question = say!("lobby-ask", has_more = page.next_page.is_some());
        wanted = loop {
            let Some(line) = console.read_command(&question).await else { return Ok(None) };
            let plan = match line.as_str() {
                "" => break None,
                "more" if page.next_page.is_some() => break page.next_page,
                "more" => Err(say!("lobby-last-page")),
                "new" => Ok(new_game(address)),
                _ if page.rooms.is_empty() => Err(say!("lobby-nothing-to-pick")),
                _ => by_number(&page.rooms, line.trim_start_matches("watch"))
                    .map(|room| plan_for(address, room, line.starts_with("watch"))),
            };
            if let Some(plan) = console.report(plan) {
                return Ok(Some(plan));
            }
        };
    }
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
