use std::collections::VecDeque;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::{assert_has, text};
use crate::in_time;
use crate::server::Server;

const NOTICES: [&str; 18] = [
    "lesson",
    "renamed",
    "supports",
    "presence",
    "watchers",
    "clock",
    "replaced",
    "stopping",
    "rematch_offered",
    "rematch_lapsed",
    "next_room",
    "odds",
    "said",
    "banks",
    "standings",
    "place",
    "boards",
    "removed",
];
/// The largest frame. The server splits a longer message, and every test holds it to that.
const MAX_FRAME_BYTES: usize = 4096;

/// One connection. It fails the test on a gap in `seq`, and sets notices aside until they are asked for.
pub struct Client {
    /// The socket, for sending what is not a well-formed request.
    pub socket: WebSocketStream<TcpStream>,
    /// The latest snapshot.
    pub snapshot: Value,
    /// Every event since that snapshot.
    pub events: Vec<Value>,
    /// Every request, and every message of any kind.
    pub sent: Vec<Value>,
    pub heard: Vec<Value>,
    notices: VecDeque<Value>,
}

impl Client {
    /// The id of the store, as the server's welcome gave it.
    pub fn store(&self) -> &str {
        text(&self.heard.iter().find(|message| message["type"] == "welcome").unwrap()["store"])
    }

    /// Connects, and says nothing yet.
    pub async fn connect(server: &Server) -> Self {
        Self::over(in_time("a connection", TcpStream::connect(server.address())).await.unwrap()).await
    }

    pub async fn over(stream: TcpStream) -> Self {
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{}/ws", stream.peer_addr().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(4096).max_frame_size(Some(MAX_FRAME_BYTES));
        let handshake = client_async_with_config(url, stream, Some(config));
        let (socket, _) = in_time("the handshake", handshake).await.unwrap();
        Self {
            socket,
            snapshot: Value::Null,
            events: Vec::new(),
            sent: Vec::new(),
            heard: Vec::new(),
            notices: VecDeque::new(),
        }
    }

    /// Connects and says hello.
    pub async fn named(server: &Server, name: &str) -> Self {
        let mut client = Self::connect(server).await;
        client.hello(name).await;
        client
    }

    /// Connects and says hello as a client that knows both rule sets.
    pub async fn knowing_missiles(server: &Server, name: &str) -> Self {
        let mut client = Self::connect(server).await;
        let hello = json!({"type": "hello", "protocol": 1, "name": name, "rules": ["classic", "missiles"]});
        assert_has(&client.ask(hello).await, json!({"type": "welcome"}));
        client
    }

    /// Connects and says hello as a client that knows every rule set.
    pub async fn knowing_all(server: &Server, name: &str) -> Self {
        let mut client = Self::connect(server).await;
        let hello =
            json!({"type": "hello", "protocol": 1, "name": name, "rules": room::support::own().rules});
        assert_has(&client.ask(hello).await, json!({"type": "welcome"}));
        client
    }

    /// Connects and says hello as a client that knows every rule set and every feature.
    pub async fn up_to_date(server: &Server, name: &str) -> Self {
        let mut client = Self::connect(server).await;
        let protocol::Support { rules, features } = room::support::own();
        let hello =
            json!({"type": "hello", "protocol": 1, "name": name, "rules": rules, "features": features});
        assert_has(&client.ask(hello).await, json!({"type": "welcome"}));
        client
    }

    pub async fn watching(server: &Server, room: &str) -> Self {
        let mut client = Self::named(server, "Watcher").await;
        client.watch(room).await;
        client
    }

    pub async fn resuming(server: &Server, room: &str, token: &str) -> Self {
        let mut client = Self::named(server, "Again").await;
        client.sit(json!({"type": "resume", "room": room, "token": token})).await;
        client
    }

    pub async fn hello(&mut self, name: &str) {
        let welcome = self.ask(json!({"type": "hello", "protocol": 1, "name": name})).await;
        assert_has(&welcome, json!({"type": "welcome", "protocol": 1}));
    }

    pub async fn watch(&mut self, room: &str) {
        assert_has(&self.ask(json!({"type": "watch", "room": room})).await, json!({"type": "snapshot"}));
    }

    /// Sends a `create`, `join` or `resume`, and gives `seated` once the snapshot has followed it.
    pub async fn sit(&mut self, request: Value) -> Value {
        self.send(request).await;
        self.take_seat().await
    }

    /// Gives the `seated` that comes next, once the snapshot has followed it.
    pub async fn take_seat(&mut self) -> Value {
        let seated = self.receive().await;
        assert_has(&seated, json!({"type": "seated"}));
        assert_has(&self.receive().await, json!({"type": "snapshot", "room": seated["room"]}));
        seated
    }

    /// Gives the new room's code and the seat's token.
    pub async fn create(&mut self, game: &str, terms: Value) -> (String, String) {
        let seated = self.sit(json!({"type": "create", "game": game, "terms": terms})).await;
        (text(&seated["room"]).into(), text(&seated["token"]).into())
    }

    /// Gives the events that came before `left`.
    pub async fn leave(&mut self) -> Vec<Value> {
        self.events_before(json!({"type": "leave"}), "left").await
    }

    /// Reads every event that the room has sent so far, and gives those that are new.
    pub async fn catch_up(&mut self) -> Vec<Value> {
        self.events_before(json!({"type": "ping"}), "pong").await
    }

    /// The number of the last event seen, which an action sends as `after`.
    pub fn seq(&self) -> u64 {
        self.latest()["seq"].as_u64().expect("this client has been in no room")
    }

    /// What the room waits for, or `null`.
    pub fn next(&self) -> &Value {
        &self.latest()["next"]
    }

    pub async fn send(&mut self, request: Value) {
        self.send_frame(Message::text(request.to_string())).await;
        self.sent.push(request);
    }

    pub async fn send_frame(&mut self, frame: Message) {
        in_time("a frame to be sent", self.socket.send(frame)).await.unwrap();
    }

    pub async fn ask(&mut self, request: Value) -> Value {
        self.send(request).await;
        self.receive().await
    }

    /// Asserts that `request` is refused for `reason`, in words and with its `id`.
    pub async fn refused(&mut self, mut request: Value, reason: &str) -> Value {
        request["id"] = json!(62);
        let refusal = self.ask(request.clone()).await;
        let found = (&refusal["type"], &refusal["reason"], &refusal["id"]);
        assert_eq!(found, (&json!("refused"), &json!(reason), &json!(62)), "{request} got {refusal}");
        assert!(!text(&refusal["message"]).is_empty());
        refusal
    }

    /// The next reply or event.
    pub async fn receive(&mut self) -> Value {
        in_time("a reply or an event", async {
            loop {
                if let Some(message) = self.read().await.expect("the connection was closed") {
                    return message;
                }
            }
        })
        .await
    }

    /// Reads on to an event that passes `is_wanted`, and gives it.
    pub async fn event(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        in_time("an event", async {
            loop {
                let event = self.receive().await;
                assert!(event["seq"].is_u64(), "{event} is no event");
                if is_wanted(&event) {
                    return event;
                }
            }
        })
        .await
    }

    /// Waits for exactly this notice, and forgets those that came before it.
    pub async fn notice(&mut self, expected: Value) {
        in_time(&expected.to_string(), async {
            loop {
                match self.notices.pop_front() {
                    Some(notice) if notice == expected => return,
                    Some(_) => {}
                    None => {
                        drop(self.read().await.unwrap_or_else(|code| panic!("{code:?} before {expected}")))
                    }
                }
            }
        })
        .await;
    }

    /// Waits for a notice of this type that passes `is_wanted`, and forgets the others of its type before it.
    pub async fn notice_that(&mut self, kind: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        in_time(kind, async {
            loop {
                match self.notices.iter().position(|notice| notice["type"] == kind) {
                    Some(first) => match self.notices.remove(first) {
                        Some(notice) if is_wanted(&notice) => return notice,
                        _ => {}
                    },
                    None => drop(self.read().await.unwrap_or_else(|code| panic!("{code:?} before {kind}"))),
                }
            }
        })
        .await
    }

    /// The notices that have been read and not asked for.
    pub fn notices(&self) -> &VecDeque<Value> {
        &self.notices
    }

    /// Reads to the end of the connection, and gives the close code if there was one.
    pub async fn closed(&mut self) -> Option<u16> {
        in_time("the connection to close", async {
            loop {
                if let Err(code) = self.read().await {
                    return code;
                }
            }
        })
        .await
    }

    fn latest(&self) -> &Value {
        self.events.last().unwrap_or(&self.snapshot)
    }

    async fn events_before(&mut self, request: Value, reply: &str) -> Vec<Value> {
        let seen = self.events.len();
        self.send(request).await;
        in_time(reply, async {
            loop {
                let message = self.receive().await;
                if message["seq"].is_null() {
                    return assert_has(&message, json!({"type": reply}));
                }
            }
        })
        .await;
        self.events[seen..].to_vec()
    }

    /// Reads one frame: a reply or an event, something else, or the end with its close code.
    async fn read(&mut self) -> Result<Option<Value>, Option<u16>> {
        let message: Value = match self.socket.next().await {
            Some(Ok(Message::Text(json))) => serde_json::from_str(&json).unwrap(),
            Some(Ok(Message::Close(frame))) => return Err(frame.map(|frame| frame.code.into())),
            Some(Ok(_)) => return Ok(None),
            Some(Err(_)) | None => return Err(None),
        };
        self.heard.push(message.clone());
        if NOTICES.contains(&text(&message["type"])) {
            self.notices.push_back(message);
            return Ok(None);
        }
        if message["type"] == "snapshot" {
            self.snapshot = message.clone();
            self.events.clear();
        } else if !message["seq"].is_null() {
            assert_eq!(message["seq"], self.seq() + 1, "a gap before {message}");
            self.events.push(message.clone());
        }
        Ok(Some(message))
    }
}
