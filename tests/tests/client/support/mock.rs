//! A server that says what a test wants it to.

use std::net::{SocketAddr, TcpListener};
use std::thread;

use missile_crisis_tests::PATIENCE;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, accept};

use super::ANY_PORT;

const MAX_REQUESTS: usize = 100;

/// Welcomes one client. `answer` is given the type of each other request.
pub fn mock_server(mut answer: impl FnMut(&str) -> Value + Send + 'static) -> SocketAddr {
    mock_frames(move |kind| vec![answer(kind).to_string()])
}

/// The same, with any number of frames in answer, each sent exactly as it is given.
pub fn mock_frames(mut answer: impl FnMut(&str) -> Vec<String> + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let (stream, _) = listener.accept().ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        let mut socket = accept(stream).ok()?;
        for _ in 0..MAX_REQUESTS {
            let Message::Text(request) = socket.read().ok()? else { continue };
            let frames = match serde_json::from_str::<Value>(&request).ok()?["type"].as_str()? {
                "hello" => vec![json!({"type": "welcome", "protocol": 1}).to_string()],
                kind => answer(kind),
            };
            frames.into_iter().try_for_each(|frame| socket.send(Message::text(frame)).ok())?;
        }
        Some(())
    });
    address
}
