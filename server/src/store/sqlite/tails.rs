//! What is in the log and not yet in a chapter, by room.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use protocol::RoomCode;

use crate::store::{Entry, RoomStage};

/// The most entries that the log should hold. It bounds the memory of all tails, and the work of starting up.
const MAX_LOG_ENTRIES: i64 = 50_000;

/// One room's entries in the log.
pub struct Tail {
    pub first_id: i64,
    pub last_id: i64,
    pub lines: String,
    pub began: Duration,
    pub touched: Duration,
    pub is_finished: bool,
}

pub struct Tails {
    by_room: HashMap<RoomCode, Tail>,
    oldest_first: VecDeque<RoomCode>,
    /// The id of the next entry of the log.
    pub next_id: i64,
}

impl Tails {
    pub fn starting_at(next_id: i64) -> Self {
        Self { by_room: HashMap::new(), oldest_first: VecDeque::new(), next_id }
    }

    pub fn has(&self, room: &RoomCode) -> bool {
        self.by_room.contains_key(room)
    }

    pub fn lines(&self, room: &RoomCode) -> &str {
        self.by_room.get(room).map_or("", |tail| &tail.lines)
    }

    pub fn touched(&self, room: &RoomCode) -> Option<Duration> {
        Some(self.by_room.get(room)?.touched)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&RoomCode, &Tail)> {
        self.oldest_first.iter().filter_map(|room| self.by_room.get_key_value(room))
    }

    /// The tails that are due to be folded: those that began by `then`, or that keep the log too long.
    pub fn due(&self, then: Duration) -> impl Iterator<Item = (&RoomCode, &Tail)> {
        self.iter()
            .take_while(move |(_, tail)| tail.began <= then || tail.first_id + MAX_LOG_ENTRIES < self.next_id)
    }

    pub fn push(&mut self, Entry { room, lines, stage, .. }: &Entry, now: Duration) {
        let id = self.next_id;
        let is_finished = *stage == RoomStage::Finished;
        self.next_id += 1;
        if let Some(tail) = self.by_room.get_mut(room) {
            // Doubling would leave much of a quiet room's tail empty.
            if tail.lines.len() + lines.len() > tail.lines.capacity() {
                tail.lines.reserve_exact(lines.len().max(tail.lines.len() / 4));
            }
            tail.lines.push_str(lines);
            tail.last_id = id;
            tail.touched = now;
            tail.is_finished = is_finished;
        } else {
            let lines = lines.clone();
            let tail = Tail { first_id: id, last_id: id, lines, began: now, touched: now, is_finished };
            self.by_room.insert(room.clone(), tail);
            self.oldest_first.push_back(room.clone());
        }
    }

    pub fn clear(&mut self, room: &RoomCode) {
        if let Some(tail) = self.by_room.get_mut(room) {
            tail.lines.clear();
        }
    }

    /// Makes the oldest tail the newest, as one entry of the log, and gives its room.
    pub fn requeue_oldest(&mut self, now: Duration) -> Option<&RoomCode> {
        let room = self.oldest_first.pop_front()?;
        let tail = self.by_room.get_mut(&room)?;
        tail.first_id = self.next_id;
        tail.last_id = self.next_id;
        tail.began = now;
        self.next_id += 1;
        self.oldest_first.push_back(room);
        self.oldest_first.back()
    }

    pub fn drop_oldest(&mut self, count: usize) {
        for room in self.oldest_first.drain(..count) {
            self.by_room.remove(&room);
        }
    }
}
