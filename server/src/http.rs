//! The HTTP routes, one of which becomes the WebSocket.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ALLOW, CONNECTION, CONTENT_TYPE, HeaderValue, LOCATION, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use protocol::{Reason, RoomCode};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::gate::Pass;
use crate::listener::{RETRY_SECONDS, Stream};
use crate::lobby::{Lobby, as_drawn, parse_code};
use crate::{connection, origin};

type Response = hyper::Response<Full<Bytes>>;

const MAX_HEAD_BYTES: usize = 16 << 10;

/// Answers one request. If that was an upgrade, the socket moves to a task of its own, so that the memory
/// of this one is freed.
pub async fn serve<S: Stream>(lobby: Arc<Lobby>, stream: S, peer: IpAddr, pass: Pass) {
    let mut upgrade = OnceLock::new();
    let service = service_fn(async |request: Request<Incoming>| {
        Ok::<_, Infallible>(match pass.settle(peer, request.headers()).map_err(|crowded| crowded.answer()) {
            Ok(()) => route(&lobby, &pass, request, &upgrade).await,
            Err((status, why)) => text(status, why),
        })
    });
    let exchange = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(lobby.config.max_handshake)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let Ok(Ok(())) = timeout(lobby.config.max_handshake + connection::WRITE_LIMIT, exchange).await else {
        return;
    };

    let Some(upgrade) = upgrade.take() else { return };
    let Ok(Ok(parts)) = upgrade.await.map(|upgraded| upgraded.downcast::<TokioIo<S>>()) else { return };
    let (stream, already_read) = (parts.io.into_inner(), parts.read_buf.to_vec());
    connection::spawn(lobby, stream, already_read, pass).await;
}

async fn route(
    lobby: &Lobby,
    pass: &Pass,
    mut request: Request<Incoming>,
    upgrade: &OnceLock<OnUpgrade>,
) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
    }
    let segments: Vec<&str> = request.uri().path().split('/').filter(|segment| !segment.is_empty()).collect();
    match segments[..] {
        ["ws"] if !origin::is_welcome(&lobby.config.allow_origin, request.headers()) => {
            text(StatusCode::FORBIDDEN, "Pages of that origin may not connect here. See --allow-origin.")
        }
        ["ws"] if lobby.is_stranded() => {
            text(StatusCode::SERVICE_UNAVAILABLE, "This server has lost its database. Try again.")
        }
        ["ws"] => match create_response_with_body(&request, Full::default) {
            Ok(response) => {
                let _ = upgrade.set(hyper::upgrade::on(&mut request));
                response
            }
            Err(_) => text(StatusCode::BAD_REQUEST, "This path is for WebSockets."),
        },
        ["healthz"] if lobby.check_tenure().is_err() => {
            text(StatusCode::SERVICE_UNAVAILABLE, "unavailable: the database is away")
        }
        ["healthz"] if lobby.metrics.commits.are_failing() => {
            text(StatusCode::SERVICE_UNAVAILABLE, "unavailable: the journal cannot be written")
        }
        ["healthz"] => text(StatusCode::OK, "ok"),
        ["metrics"] => respond(StatusCode::OK, prometheus::TEXT_FORMAT, lobby.report_metrics()),
        [] | ["rooms", _] => crate::net::page::respond(request.headers()),
        ["rooms", code, "record"] => record(lobby, pass, &code.replace("%20", "")).await,
        // An invite as a host reads it out.
        [code] if let Some(code) = as_drawn(&code.replace("%20", "")) => see_room(&code),
        _ => text(StatusCode::NOT_FOUND, "Nothing is here. The games are at /, and one game at /rooms/CODE."),
    }
}

async fn record(lobby: &Lobby, pass: &Pass, code: &str) -> Response {
    let found = async {
        pass.may_try_a_code()?;
        lobby.record(&parse_code(code)?, pass).await
    };
    match found.await.map_err(|refusal| pass.count_if_wrong(refusal)) {
        Ok(record) => respond(StatusCode::OK, "application/jsonl; charset=utf-8", record),
        Err(refusal) => {
            let status = match refusal.reason {
                Reason::NoSuchRoom => StatusCode::NOT_FOUND,
                Reason::TooFast => StatusCode::TOO_MANY_REQUESTS,
                Reason::NotNow => StatusCode::FORBIDDEN,
                _ => StatusCode::SERVICE_UNAVAILABLE,
            };
            text(status, &refusal.message)
        }
    }
}

fn see_room(code: &RoomCode) -> Response {
    let path = format!("/rooms/{code}");
    let mut response = text(StatusCode::SEE_OTHER, &path);
    response.headers_mut().extend(HeaderValue::try_from(path).map(|path| (LOCATION, path)));
    response
}

fn text(status: StatusCode, line: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n"))
}

fn respond(status: StatusCode, content_type: &'static str, body: String) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    let headers = [(CONTENT_TYPE, content_type), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONNECTION, "close")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response.headers_mut().extend(match status {
        StatusCode::METHOD_NOT_ALLOWED => Some((ALLOW, HeaderValue::from_static("GET, HEAD"))),
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            Some((RETRY_AFTER, RETRY_SECONDS.into()))
        }
        _ => None,
    });
    response
}
