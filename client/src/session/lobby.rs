//! A live view of one page of a server's listed rooms.

use std::time::{Duration, Instant};

use anyhow::bail;
use games::rules;
use invite::{Address, Invite};
use link::{Link, Route, Trust, Update};
use protocol::{Listing, Message, Page, Phase, Request, RoomCode, Terms};
use words::{and, say};

use super::{Plan, until};
use crate::table::{Location, NewRoom, RoomKind, UNAVAILABLE_LIMIT};
use crate::text;

const POLL_EVERY: Duration = Duration::from_secs(1);
const TURN_PAGE_AFTER: Duration = Duration::from_millis(100);
/// How long a match is passed over once it has been shown, or could not be.
const SKIP_FOR: Duration = Duration::from_secs(90);

pub struct LobbyPoller {
    pub address: Address,
    link: Link,
    page: Option<String>,
    poll_at: Option<Instant>,
    /// Until when a server that says to come back later is asked again without a word.
    retry_until: Instant,
}

impl LobbyPoller {
    pub fn open(address: Address, trust: &Trust) -> Self {
        let link = unseen_link(address.clone(), trust.clone());
        Self { address, link, page: None, poll_at: None, retry_until: Instant::now() + UNAVAILABLE_LIMIT }
    }

    pub fn turn_to(&mut self, page: Option<String>) {
        if self.page != page {
            self.page = page;
            self.poll_at = self.poll_at.map(|at| at.min(Instant::now() + TURN_PAGE_AFTER));
        }
    }

    /// The page as it is now, or why it cannot be had. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Result<Page, String> {
        loop {
            let update = tokio::select! {
                update = self.link.next() => update,
                () = until(self.poll_at) => {
                    self.poll_at = None;
                    self.link.send(Request::Rooms { page: self.page.clone() });
                    continue;
                }
            };
            let now = Instant::now();
            let answer = match update {
                Update::Message(Message::Welcome { .. }) => {
                    self.poll_at = Some(now);
                    continue;
                }
                Update::Message(Message::Rooms(page)) => Some(Ok(page)),
                Update::Message(Message::Refused(why))
                    if why.reason.is_passing() && now < self.retry_until =>
                {
                    None
                }
                Update::Message(Message::Refused(why)) => Some(Err(why.into())),
                Update::Down(why) => Some(Err(why.to_string())),
                _ => continue,
            };
            self.poll_at = Some(now + POLL_EVERY);
            if let Some(answer) = answer {
                return answer;
            }
        }
    }
}

/// A link for looking at a server, whose name nobody will see.
#[expect(clippy::expect_used, reason = "the name is a constant")]
fn unseen_link(address: Address, trust: Trust) -> Link {
    Link::open(Route::Network(address, trust), "Captain".parse().expect("a valid name"))
}

/// Watches a room until `take` finds what it wants in a message. It may ask for more on the link.
pub(super) async fn look_in<T>(
    Invite { address, code }: Invite,
    trust: Trust,
    take: impl Fn(&Link, Message) -> Option<T>,
) -> anyhow::Result<T> {
    let mut link = unseen_link(address, trust);
    loop {
        match link.next().await {
            Update::Message(Message::Welcome { .. }) => link.send(Request::Watch { room: code.to_string() }),
            Update::Message(Message::Refused(why)) => bail!(why),
            Update::Down(why) => bail!(why),
            Update::Message(message) => {
                if let Some(found) = take(&link, message) {
                    link.close().await;
                    return Ok(found);
                }
            }
            _ => {}
        }
    }
}

/// Picks one live match after another, for a projector.
#[derive(Default)]
pub struct Follower {
    shown: Vec<(RoomCode, Instant)>,
}

impl Follower {
    pub fn pick(&mut self, address: &Address, page: &Page, now: Instant) -> Option<Plan> {
        self.shown.retain(|(_, at)| now < *at + SKIP_FOR);
        let is_live =
            |room: &&Listing| room.phase == Phase::Playing && room.players.iter().all(|it| it.present);
        let is_new = |room: &&Listing| self.shown.iter().all(|(code, _)| *code != room.room);
        let code = page.rooms.iter().filter(is_live).find(is_new)?.room.clone();
        self.shown.push((code.clone(), now));
        Some(Plan::Watch(Invite { address: address.clone(), code }))
    }
}

/// Joins a room with a free seat, and watches any other.
pub fn plan_for(address: &Address, room: &Listing, only_to_watch: bool) -> Plan {
    let invite = Invite { address: address.clone(), code: room.room.clone() };
    if room.phase == Phase::Waiting && !only_to_watch { Plan::Join(invite) } else { Plan::Watch(invite) }
}

/// Starts a game that this lobby lists.
pub fn new_game(address: &Address) -> Plan {
    Plan::Create(NewRoom::race(Location::Remote(address.clone()), &rules::CLASSIC, RoomKind::LISTED))
}

/// A room's row in the lobby: whom to join or watch, and what they play.
pub fn describe(room: &Listing) -> [String; 2] {
    let names = and(room.players.iter().map(|player| room::name::shown(&player.name)));
    let game = match room.terms {
        Terms::Race(terms) => match rules::find(terms.rules).filter(|rules| rules.has_missiles()) {
            Some(rules) => {
                say!("lobby-rules-and-levels", rules = text::rules_name(rules), levels = text::levels(terms))
            }
            None => text::levels(terms),
        },
        _ => say!("game-mastermind"),
    };
    [if room.phase == Phase::Waiting { say!("lobby-join", names) } else { say!("lobby-watch", names) }, game]
}
