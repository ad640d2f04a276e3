//! From a `create` request to a new room with its maker in it.

use std::sync::Arc;

use captain::Captain;
use games::dice::Secret;
use protocol::{Bytes32, Create, Name, Opponent, Refusal, Seat, Strength, Terms};
use room::parse_salt;
use room::support::Needs;
use words::words;

use crate::referee::{Client, Failure, Purpose, Registry, ViewerHandle};
use crate::settings::Settings;
use crate::store::lines::{NewPlayer, NewRoom, SeatKey, ServerSeat, Setup};

pub async fn create(
    registry: &Arc<Registry>,
    client: &Client,
    request: Create,
) -> Result<ViewerHandle, Failure> {
    let terms = request.terms.check(request.game)?;
    let strength = request.strength.unwrap_or_default();
    let server_seat = request.opponent.map(|opponent| ServerSeat { seat: Seat::B, opponent, strength });
    let captain = request.captain.as_deref().map(|id| find_captain(id, request.opponent)).transpose()?;
    let friend = request.friend.as_deref().map(|name| friend_name(name, request.opponent)).transpose()?;
    let name = friend.as_ref().map(Name::as_str).or(captain.map(|captain| captain.name));
    let guest = server_seat.map(|seat| server_player(seat, name, terms)).transpose()?;
    let setup = Setup {
        listed: request.listed.unwrap_or(false),
        server_seat,
        captain: captain.map(|captain| captain.id.into()),
        skips_pauses: request.pauses == Some(false),
        ..Setup::default()
    };
    host(registry, client, parse_salt(request.pledge.as_deref())?, terms, setup, guest).await
}

/// Makes a room under a free code, and seats the client as its host.
pub async fn host(
    registry: &Arc<Registry>,
    client: &Client,
    pledge: Option<Bytes32>,
    terms: Terms,
    setup: Setup,
    guest: Option<NewPlayer>,
) -> Result<ViewerHandle, Failure> {
    Needs::of(terms).check_playable(&client.support)?;
    check_days(terms, &setup, &registry.context.settings)?;
    let random = &registry.context.random;
    let token = random.bytes();
    let key = Some(SeatKey::new(token, client.support.clone()));
    let new = NewRoom { terms, setup, host: NewPlayer { name: client.name.clone(), pledge, key }, guest };
    for code in random.codes() {
        let entering = async {
            let room = registry.start(&code, new.lines(&code, &Secret::new(random.bytes())))?;
            room.enter(client.entering(code, Purpose::Resume { token: Some(token) })).await
        };
        match entering.await {
            // Another room has that code.
            Err(Failure::Closed) => {}
            outcome => return outcome,
        }
    }
    Err(Failure::Closed)
}

/// Refuses a game by days against a seat that the server plays, which cannot act in a dormant room. It also refuses
/// turns that are longer than a dormant room is kept.
pub fn check_days(terms: Terms, setup: &Setup, settings: &Settings) -> Result<(), Refusal> {
    let message = match terms.days_per_turn() {
        Some(_) if setup.server_seat.is_some() => words!("refusal-days-need-two"),
        Some(turn) if turn > settings.keep_dormant => words!("refusal-days-too-many"),
        _ => return Ok(()),
    };
    Err(Refusal::bad_terms(message))
}

fn find_captain(id: &str, opponent: Option<Opponent>) -> Result<&'static Captain, Refusal> {
    if opponent != Some(Opponent::Computer) {
        return Err(Refusal::bad_terms("A captain plays only when the opponent is the computer."));
    }
    Captain::find(id).ok_or_else(|| Refusal::bad_terms("This server has no captain with that id."))
}

fn friend_name(name: &str, opponent: Option<Opponent>) -> Result<Name, Refusal> {
    if opponent != Some(Opponent::Keyboard) {
        return Err(Refusal::bad_terms("A friend is named only when the opponent is keyboard."));
    }
    room::name::parse(name)
}

fn server_player(seat: ServerSeat, own_name: Option<&str>, terms: Terms) -> Result<NewPlayer, Refusal> {
    let bad = |message| Err(Refusal::bad_terms(message));
    let name = match (seat.opponent, seat.strength) {
        _ if terms.race().is_none() => return bad("This game is played alone."),
        (Opponent::Keyboard, _) => "Friend",
        (Opponent::Computer, Strength::Easy) => "Easy computer",
        (Opponent::Computer, Strength::Normal) => "Computer",
        (Opponent::Computer, Strength::Hard) => "Hard computer",
        (Opponent::Computer, Strength::Expert) => "Expert computer",
        (Opponent::Computer, _) => return bad("The strength must be easy, normal, hard or expert."),
        _ => return bad("The opponent must be computer or keyboard."),
    };
    Ok(NewPlayer { name: own_name.unwrap_or(name).parse()?, pledge: None, key: None })
}
