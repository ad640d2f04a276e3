//! One game of a league, refereed by a room with no server.

use captain::Captain;
use games::dice::{Secret, hash};
use protocol::{Header, Refusal, Seat};
use room::record::Record;
use room::{Act, Room};

use super::League;
use crate::{Fault, Program, Question};

pub enum LeaguePlayer {
    Program(Box<Program>),
    Captain(&'static Captain),
    /// A bot that is asked no more, and gives up when it would be.
    Withdrawn,
}

pub struct LeagueGame {
    pub round: u32,
    /// The places in the league of those who played, by seat.
    pub seats: Vec<usize>,
    /// The room as the game ended.
    pub room: Room,
    pub record: Record,
    pub trouble: Option<Trouble>,
    /// The place of a bot that gave this game up because it is asked no more.
    pub withdrawn: Option<usize>,
}

/// How a bot lost a game by a fault of its own.
pub struct Trouble {
    pub entrant: usize,
    pub fault: Fault,
    pub question: Question,
    /// The end of what it wrote on standard error.
    pub log: Vec<String>,
}

pub async fn play(
    league: &League,
    round: u32,
    seats: &[usize],
    players: &mut [LeaguePlayer],
) -> Result<LeagueGame, Refusal> {
    let secret = Secret::from_seed(&[&league.seed.to_be_bytes()[..], &round.to_be_bytes()].concat());
    let name = |seat: Seat| league.entrants[seats[seat as usize]].name.clone();
    let header = Header::new(
        format!("ROUND{}", round + 1).parse().map_err(Refusal::not_now)?,
        secret.commitment(),
        league.terms,
        name(Seat::A),
        None,
    );
    let record = Record { header: header.clone(), events: Vec::new() };
    let room = Room::open(header);
    let mut game = LeagueGame { round, seats: seats.into(), room, record, trouble: None, withdrawn: None };
    if seats.len() > 1 {
        game.act(&secret, Seat::B, Act::Join { name: name(Seat::B), pledge: None })?;
        for seat in Seat::BOTH {
            game.act(&secret, seat, Act::Agree { terms: league.terms, salt: None })?;
        }
    }
    while let Some(seat) = game.room.next.as_ref().map(|next| next.seat) {
        // A player's own dice depend only on the round and the event, so that a copy of it in that seat does the same.
        let mut bytes = secret.commitment();
        bytes.0[..8].copy_from_slice(&game.room.seq.to_be_bytes());
        let [a, b, c, d, ..] = hash(bytes).0;
        let act = game.choose(seat, &mut players[seat as usize], u32::from_be_bytes([a, b, c, d])).await;
        game.act(&secret, seat, act)?;
    }
    Ok(game)
}

impl LeagueGame {
    async fn choose(&mut self, seat: Seat, player: &mut LeaguePlayer, seed: u32) -> Act {
        let Some(question) = Question::of(&self.room, seed) else { return Act::Roll };
        let entrant = self.seats[seat as usize];
        match (player, &question) {
            (LeaguePlayer::Captain(captain), Question::MissileCrisis(asked)) => {
                let protocol::Moment { terms, race, next } = &asked.moment;
                captain.choose(*terms, race, next, seed.into()).map_or(Act::Resign, Act::Order)
            }
            (LeaguePlayer::Program(program), _) => program.ask(&question).await.unwrap_or_else(|fault| {
                self.trouble = Some(Trouble { entrant, fault, question, log: program.take_log() });
                Act::Resign
            }),
            (LeaguePlayer::Withdrawn, _) => {
                self.withdrawn = Some(entrant);
                Act::Resign
            }
            (LeaguePlayer::Captain(_), _) => Act::Resign,
        }
    }

    fn act(&mut self, secret: &Secret, seat: Seat, act: Act) -> Result<(), Refusal> {
        for event in self.room.decide(secret, seat, act)? {
            self.room.apply(&event).map_err(|why| Refusal::not_now(why.to_string()))?;
            self.record.events.push(event);
        }
        Ok(())
    }
}
