//! Just enough HTTP for a server that closes after every answer.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::in_time;
use crate::server::Server;

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub body: String,
    pub bytes: Vec<u8>,
    head: String,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

pub async fn get(server: &Server, path: &str) -> Response {
    request(server, "GET", path).await
}

pub async fn get_at(address: SocketAddr, path: &str) -> Response {
    exchange(address, &format!("GET {path} HTTP/1.0\r\nhost: localhost\r\n\r\n")).await
}

pub async fn record(server: &Server, room: &str) -> Response {
    get(server, &format!("/rooms/{room}/record")).await
}

pub async fn request(server: &Server, method: &str, path: &str) -> Response {
    request_with(server, method, path, "").await
}

/// Each of `headers` ends with CRLF.
pub async fn request_with(server: &Server, method: &str, path: &str, headers: &str) -> Response {
    exchange(server.address(), &format!("{method} {path} HTTP/1.1\r\nhost: localhost\r\n{headers}\r\n")).await
}

pub async fn post(server: &Server, path: &str, body: &str) -> Response {
    exchange(server.address(), &posting(path, body)).await
}

/// The text of a `POST` request.
pub fn posting(path: &str, body: &str) -> String {
    format!("POST {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

pub async fn exchange(address: SocketAddr, request: &str) -> Response {
    exchange_over(in_time("a connection", TcpStream::connect(address)).await.unwrap(), request).await
}

pub async fn exchange_over(mut stream: TcpStream, request: &str) -> Response {
    let mut answer = Vec::new();
    let exchange = async {
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_end(&mut answer).await
    };
    in_time("an HTTP answer", exchange).await.unwrap();
    let body_at = answer.windows(4).position(|it| it == b"\r\n\r\n").map_or(0, |at| at + 4);
    let bytes = answer[body_at..].to_vec();
    let answer = String::from_utf8_lossy(&answer);
    let (head, body) = answer.split_once("\r\n\r\n").expect("an HTTP answer has a head");
    let status = head.split(' ').nth(1).and_then(|status| status.parse().ok()).expect("a status line");
    Response { status, body: body.into(), bytes, head: head.into() }
}
