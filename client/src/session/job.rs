//! Work that takes long enough to show that it is under way. Dropping its future stops it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use invite::Invite;
use link::{Link, Trust};
use protocol::{Bytes32, Message, Request, Seat};
use review::Reviewer;
use room::record::Record;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use words::say;

use super::lobby::look_in;
use super::study::PendingPuzzle;
use super::{Step, results};

const FETCH_LIMIT: Duration = Duration::from_secs(20);

#[derive(Clone, Debug)]
pub enum Job {
    /// Reviews a record, as seen from this seat.
    Review(Box<Record>, Option<Seat>),
    ReviewRoom(Invite),
    Puzzle(PendingPuzzle),
    /// Saves a tournament's results, with its organiser's token, into this folder.
    SaveResults(Invite, Bytes32, PathBuf),
}

impl Job {
    pub fn title(&self) -> String {
        match self {
            Self::Review(..) | Self::ReviewRoom(_) => say!("review-working"),
            Self::Puzzle(_) => say!("puzzle-working"),
            Self::SaveResults(..) => say!("review-saving-results"),
        }
    }

    /// Does the work, and gives the step that shows its result.
    pub async fn run(self, trust: Trust) -> anyhow::Result<Step> {
        match self {
            Self::Review(record, me) => review(*record, me).await,
            Self::ReviewRoom(invite) => {
                let fetched = timeout(FETCH_LIMIT, look_in(invite, trust, ask_for_record)).await;
                let text = fetched.ok().context(say!("review-record-late"))??;
                review(Record::read_whole(text.as_bytes()).context(say!("review-record-unreadable"))?, None)
                    .await
            }
            // A kiosk's visitor cannot reach its files.
            Self::SaveResults(Invite { address, code }, ..) if link::only_server().is_some() => {
                let url = format!("{}/tournaments/{code}/results.csv", address.url("http"));
                Ok(Step::ResultsSaved(say!("review-results-at", url)))
            }
            Self::SaveResults(invite, token, folder) => {
                Ok(Step::ResultsSaved(results::save(&invite, token, &folder, &trust).await?))
            }
            Self::Puzzle(pending) => {
                let made = spawn_blocking(move || pending.make()).await?;
                Ok(Step::Puzzle(made.context(say!("puzzle-impossible"))?.into()))
            }
        }
    }
}

async fn review(record: Record, me: Option<Seat>) -> anyhow::Result<Step> {
    let me = me.filter(|&me| !had_shared_keyboard(&record, me));
    let mut reviewer = Reviewer::new(record)?;
    loop {
        let (has_more, stepped) = spawn_blocking(move || (reviewer.step(), reviewer)).await?;
        if !has_more {
            return Ok(Step::Review(Box::new(stepped.finish()), me));
        }
        reviewer = stepped;
    }
}

/// Whether the other seat was played at this keyboard too. Neither such a player nor the computer pledges a salt, so
/// only the name tells them apart.
fn had_shared_keyboard(record: &Record, me: Seat) -> bool {
    record.room_after(usize::MAX).player(me.other()).is_some_and(|other| {
        let name = other.name.as_str();
        let is_computer =
            name.to_lowercase().ends_with("computer") || captain::LADDER.iter().any(|it| it.name == name);
        other.pledge.is_none() && !is_computer
    })
}

/// Asks for a room's record once its snapshot has come, and gives the text.
fn ask_for_record(link: &Link, message: Message) -> Option<String> {
    match message {
        Message::Snapshot(_) => link.send(Request::Record),
        Message::Record { text } => return Some(text),
        _ => {}
    }
    None
}

#[test]
fn a_record_of_two_at_one_keyboard_is_nobodys_own() {
    use crate::table::fake_server::FakeServer;
    for (name, is_shared) in [("Bo", true), ("Easy computer", false), (captain::LADDER[0].name, false)] {
        let terms = protocol::Terms::Race(protocol::RaceTerms::levels(1, 1));
        let (mut server, _) = FakeServer::new(terms, std::time::Instant::now());
        server.act(Seat::B, room::Act::Join { name: name.parse().unwrap(), pledge: None });
        assert_eq!(had_shared_keyboard(&server.record, Seat::A), is_shared, "{name}");
    }
}
