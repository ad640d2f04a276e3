//! What each request of a visitor does in a tournament.

use ::games::dice::hash;
use protocol::{Control, Enter, Message, Organise, Reason, Refusal, Request, RoomCode};
use room::parse_salt;
use room::support::Needs;
use tournament::{PlayerId, TournamentEvent};
use words::words;

use super::games;
use super::live::LiveTournament;
use super::standings::Bulletin;
use super::visitors::{Ready, Visitor};
use crate::clock::now;
use crate::outbox::Delivery;
use crate::referee::{Command, EnterRequest, Failure, Purpose, ViewerCommand, ViewerId, parse_code};

/// The rooms to look at before a command is carried out: the player's game for `ready`, and all in play for `end`. They
/// may have finished since their observers last heard.
pub fn games_in_the_way(live: &mut LiveTournament, command: &Command) -> Vec<RoomCode> {
    let (player, request) = match command {
        Command::Enter(enter, _) if let Purpose::Tournament { request, .. } = &enter.purpose => {
            (None, &**request)
        }
        Command::Viewer(id, command, _) if let ViewerCommand::Request(received) = &**command => {
            (live.visitors.get(*id).and_then(|visitor| visitor.player), &received.request)
        }
        _ => return Vec::new(),
    };
    match (request, player) {
        (Request::Ready { .. }, Some((player, _))) => {
            Vec::from_iter(live.state().unfinished_game(player).map(|game| game.room.clone()))
        }
        (Request::Organise(it), _) if it.action == Control::End && is_organiser(live, it) => {
            games::in_play(live.state())
        }
        _ => Vec::new(),
    }
}

/// Adds a visitor, if their first request succeeds.
pub async fn admit(
    live: &mut LiveTournament,
    bulletin: &mut Bulletin,
    EnterRequest { purpose, support, outbox, .. }: EnterRequest,
) -> Result<ViewerId, Failure> {
    let Purpose::Tournament { name, request } = purpose else {
        let message =
            "That code is a tournament's. To enter it, update Missile Crisis, or open the link in a browser.";
        let mut refusal = Refusal::new(Reason::UnsupportedRules, message);
        refusal.tournament = Some(live.state().code.clone());
        return Err(refusal.into());
    };
    // One of the tournament's rooms is asking for its briefing, and does not stay.
    if let Request::Watch { room } = &*request {
        live.context.check_ownership()?;
        let briefing = live.observers.brief(live.state(), &parse_code(room)?);
        outbox.put(&[Delivery::Briefing(Box::new(briefing))]);
        return Ok(ViewerId::default());
    }
    let followers = live.visitors.len() - live.visitors.players_present();
    if matches!(*request, Request::Follow(_)) && followers > live.context.settings.max_spectators as usize {
        return Err(Refusal::new(Reason::ServerFull, words!("refusal-tournament-watchers-full")).into());
    }
    let id = live.visitors.add(name, support, outbox);
    if let Err(failure) = answer(live, bulletin, id, &request).await {
        live.visitors.remove(id);
        return Err(failure);
    }
    Ok(id)
}

pub async fn answer(
    live: &mut LiveTournament,
    bulletin: &mut Bulletin,
    id: ViewerId,
    request: &Request,
) -> Result<(), Failure> {
    if live.is_in_doubt() {
        return Err(Failure::Closed);
    }
    live.context.check_ownership()?;
    match request {
        Request::Enter(request) => {
            let player = enter(live, id, request).await?;
            bulletin.tell_one(live, id);
            games::seat(live, player);
        }
        Request::Follow(follow) => {
            let visitor = visitor(live, id)?;
            visitor.feeds.wants_boards = follow.boards.unwrap_or(false);
            visitor.feeds.has_boards = false;
            bulletin.tell_one(live, id);
        }
        Request::Ready { pledge } => {
            let pledge = parse_salt(pledge.as_deref())?;
            let player = player_of(live, id)?;
            live.state().check_ready(player)?;
            let visitor = visitor(live, id)?;
            visitor.ready.get_or_insert(Ready { pledge, since: now(), is_passed_over: false }).pledge =
                pledge;
            visitor.outbox.put(&[Delivery::Unseat, Message::Queued.into()]);
        }
        Request::Unready => {
            player_of(live, id)?;
            let visitor = visitor(live, id)?;
            visitor.ready = None;
            visitor.outbox.put(&[Message::Unqueued.into()]);
        }
        Request::Organise(request) => {
            organise(live, request).await?;
            visitor(live, id)?.feeds.oversees |= request.action == Control::Oversee;
            bulletin.tell_one(live, id);
        }
        _ => return Err(Refusal::not_now("That cannot be done in a tournament.").into()),
    }
    Ok(())
}

async fn enter(live: &mut LiveTournament, id: ViewerId, request: &Enter) -> Result<PlayerId, Failure> {
    let token = match request.token.as_ref().or(request.new_token.as_ref()) {
        Some(token) => token.parse().map_err(|_| no_place())?,
        None => live.context.random.bytes(),
    };
    let known = live.state().player_with(hash(token));
    if known.is_none() && live.state().is_void(hash(token)) {
        return Err(Refusal::new(Reason::BadToken, words!("refusal-place-moved")).into());
    }
    // The token comes first, so that whoever has a wrong one learns nothing of the tournament.
    if known.is_none() && request.token.is_some() {
        return Err(no_place().into());
    }
    let needs = Needs::of(live.state().header.terms);
    let entering = visitor(live, id)?;
    needs.check_playable(&entering.support)?;
    if entering.player.is_some_and(|(already, _)| known != Some(already)) {
        return Err(Refusal::not_now("This connection has entered already.").into());
    }
    let player = match known {
        Some(player) => player,
        None => {
            let name = entering.name.clone();
            let (player, events) = live.state().enter(name, hash(token))?;
            live.commit(events).await?;
            player
        }
    };
    live.visitors.identify(id, player, token);
    let entered = Message::Entered { tournament: live.state().code.clone(), player, token: token.into() };
    visitor(live, id)?.outbox.put(&[entered.into()]);
    Ok(player)
}

async fn organise(live: &mut LiveTournament, request: &Organise) -> Result<(), Failure> {
    if !is_organiser(live, request) {
        return Err(Refusal::new(Reason::BadToken, words!("refusal-not-organiser")).into());
    }
    let events = live.state().organise(request)?;
    if !events.is_empty() {
        live.commit(events.clone()).await?;
    }
    let affected = match events[..] {
        [TournamentEvent::Removed { player }] => {
            live.visitors.expel(player);
            Some(player)
        }
        [TournamentEvent::GivenBack { player, .. }] => {
            live.visitors.dismiss_player(player);
            Some(player)
        }
        [TournamentEvent::Renamed { player, .. }] => Some(player),
        [.., TournamentEvent::NamesMadeUp | TournamentEvent::Finished] => None,
        _ => return Ok(()),
    };
    live.observers.brief_recent_games(live.state(), affected);
    Ok(())
}

fn is_organiser(live: &LiveTournament, request: &Organise) -> bool {
    request.token.parse().map(hash) == Ok(live.state().header.key)
}

fn player_of(live: &mut LiveTournament, id: ViewerId) -> Result<PlayerId, Failure> {
    let (player, _) =
        visitor(live, id)?.player.ok_or_else(|| Refusal::not_now("Enter the tournament first."))?;
    live.state().player(player).ok_or_else(no_place)?;
    Ok(player)
}

/// Finds a visitor. One who was replaced may still have a request on its way.
fn visitor(live: &mut LiveTournament, id: ViewerId) -> Result<&mut Visitor, Failure> {
    live.visitors.get(id).ok_or(Failure::Closed)
}

fn no_place() -> Refusal {
    Refusal::new(Reason::BadToken, words!("refusal-place-lost"))
}
