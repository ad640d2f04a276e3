//! From a request to a new room: one that was asked for, or a quick match.

use std::sync::Arc;
use std::time::Duration;

use protocol::{
    Bytes32, Create, Name, Opponent, RaceTerms, Reason, Refusal, RoomCode, Rules, Seat, Strength, Terms,
};
use room::parse_salt;
use tokio::time::timeout;

use crate::lobby::{Lobby, TRIES, server_full};
use crate::outlet::Outlet;
use crate::referee::{Entrance, Purpose, Setback, Visit, check_rules};
use crate::saved::{Founder, House, Key, Opening, Setup};

const QUICK_TURN_SECONDS: u16 = 20;
const MATCHMAKING_LIMIT: Duration = Duration::from_secs(10);

/// What a client said of itself, and the way to it.
pub struct Client {
    pub name: Name,
    pub rules: Vec<Rules>,
    pub outlet: Arc<dyn Outlet>,
}

impl Client {
    pub fn entrance(&self, room: RoomCode, purpose: Purpose) -> Entrance {
        Entrance { room, purpose, rules: self.rules.clone(), outlet: self.outlet.clone() }
    }
}

pub async fn create(lobby: &Arc<Lobby>, who: &Client, request: Create) -> Result<Visit, Setback> {
    let terms = request.terms.check(request.game)?;
    let strength = request.strength.unwrap_or_default();
    let house = request.opponent.map(|opponent| House { seat: Seat::B, opponent, strength });
    let guest = house.map(|house| house_player(house, terms)).transpose()?;
    let setup = Setup { listed: request.listed.unwrap_or(false), house, ..Setup::default() };
    open(lobby, who, parse_salt(request.pledge.as_deref())?, terms, setup, guest).await
}

pub async fn quick_match(
    lobby: &Arc<Lobby>,
    who: &Client,
    pledge: Option<Bytes32>,
) -> Result<Visit, Setback> {
    // One at a time, or two who ask at once would each open a room and wait there.
    let turn = async {
        let own_turn = lobby.matchmaking.lock().await;
        lobby.directory.take_turn().await.map(|()| own_turn)
    };
    let _turn = timeout(MATCHMAKING_LIMIT, turn).await.map_err(|_| server_full())??;
    let outcome = pair_or_wait(lobby, who, pledge).await;
    lobby.directory.end_turn().await;
    outcome
}

async fn pair_or_wait(lobby: &Arc<Lobby>, who: &Client, pledge: Option<Bytes32>) -> Result<Visit, Setback> {
    for code in lobby.directory.waiting(TRIES).await? {
        let purpose = Purpose::Join { name: who.name.clone(), pledge, token: lobby.draw(), needs_host: true };
        match lobby.enter(who.entrance(code, purpose)).await {
            Err(Setback::Refused(_)) => {}
            outcome => return outcome,
        }
    }
    let mut terms = RaceTerms::levels(1, 3);
    terms.turn_seconds = QUICK_TURN_SECONDS;
    open(
        lobby,
        who,
        pledge,
        Terms::Race(terms),
        Setup { listed: true, quick: true, ..Setup::default() },
        None,
    )
    .await
}

async fn open(
    lobby: &Arc<Lobby>,
    who: &Client,
    pledge: Option<Bytes32>,
    terms: Terms,
    setup: Setup,
    guest: Option<Founder>,
) -> Result<Visit, Setback> {
    check_rules(terms, &who.rules)?;
    let token = lobby.draw();
    let host = Founder { name: who.name.clone(), pledge, key: Some(Key::new(token, who.rules.clone())) };
    let entrance = |code| who.entrance(code, Purpose::Resume { token: Some(token) });
    lobby.create(&Opening { terms, setup, host, guest }, entrance).await
}

fn house_player(house: House, terms: Terms) -> Result<Founder, Refusal> {
    let bad = |message| Err(Refusal::new(Reason::BadTerms, message));
    let name = match (house.opponent, house.strength) {
        _ if terms.race().is_none() => return bad("This game is played alone."),
        (Opponent::Keyboard, _) => "Friend",
        (Opponent::Computer, Strength::Easy) => "Easy computer",
        (Opponent::Computer, Strength::Normal) => "Computer",
        (Opponent::Computer, Strength::Hard) => "Hard computer",
        (Opponent::Computer, _) => return bad("The strength must be easy, normal or hard."),
        _ => return bad("The opponent must be computer or keyboard."),
    };
    Ok(Founder { name: name.parse()?, pledge: None, key: None })
}
