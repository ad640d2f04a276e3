//! The answer to each HTTP path.

use std::convert::identity;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ALLOW, CONNECTION, CONTENT_TYPE, HeaderValue, LOCATION, RETRY_AFTER, SEC_WEBSOCKET_VERSION,
    X_CONTENT_TYPE_OPTIONS,
};
use hyper::{Method, StatusCode};
use protocol::{Reason, RoomCode};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::{Endpoint, page};
use crate::config::origin;
use crate::limits::{Overload, Permit};
use crate::rooms::{is_drawn_code, parse_code};

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

/// What `Retry-After` says.
const RETRY_SECONDS: u16 = 5;

pub async fn respond_to(
    request: &Request,
    endpoint: &Endpoint,
    permit: Result<&Permit, Overload>,
) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
    }
    let path = request.uri().path().replace("%20", "");
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    match (&segments[..], permit) {
        (["healthz"], _) => health(endpoint).await,
        (["metrics"], _) => metrics(endpoint),
        (_, Err(Overload::Address)) => {
            text(StatusCode::TOO_MANY_REQUESTS, "Too many connections from your address.")
        }
        (_, Err(Overload::Server)) => text(StatusCode::SERVICE_UNAVAILABLE, "The server is full."),
        (["ws"], _) => upgrade(request, endpoint),
        ([] | ["rooms", _], _) => page::respond(request.headers()),
        (["rooms", code, "record"], Ok(permit)) => record(code, endpoint, permit).await,
        // An invite as a host reads it out.
        ([code], _) if let Some(code) = code.parse().ok().filter(is_drawn_code) => see_room(&code),
        _ => text(StatusCode::NOT_FOUND, "Nothing is here. The games are at /, and one game at /rooms/CODE."),
    }
}

fn upgrade(request: &Request, endpoint: &Endpoint) -> Response {
    if !origin::is_allowed(&endpoint.config.allow_origin, request.headers()) {
        return text(StatusCode::FORBIDDEN, "Pages of that origin may not connect here. See --allow-origin.");
    }
    if endpoint.services.ownership.is_isolated() {
        return text(StatusCode::SERVICE_UNAVAILABLE, "This server has lost its database. Try again.");
    }
    create_response_with_body(request, Full::default).unwrap_or_else(|_| {
        let mut response = text(StatusCode::BAD_REQUEST, "This path is for WebSockets, version 13.");
        response.headers_mut().insert(SEC_WEBSOCKET_VERSION, 13.into());
        response
    })
}

async fn health(endpoint: &Endpoint) -> Response {
    if !endpoint.services.ownership.is_sure() {
        return text(StatusCode::SERVICE_UNAVAILABLE, "unavailable: the database is away");
    }
    match endpoint.store.check().await {
        Ok(()) => text(StatusCode::OK, "ok"),
        Err(why) => text(
            StatusCode::SERVICE_UNAVAILABLE,
            &format!("unavailable: the journal cannot be written: {why}"),
        ),
    }
}

fn metrics(endpoint: &Endpoint) -> Response {
    let metrics = &endpoint.services.metrics;
    metrics.connections.set(endpoint.admission.connections().into());
    metrics.rooms.set(endpoint.services.rooms.loaded_count() as i64);
    respond(StatusCode::OK, prometheus::TEXT_FORMAT, metrics.to_text().into())
}

async fn record(code: &str, endpoint: &Endpoint, permit: &Permit) -> Response {
    let found = async {
        permit.may_try_a_code()?;
        endpoint.services.records.get(&parse_code(code)?, permit, identity).await
    };
    match found.await.map_err(|refusal| permit.count_if_wrong(refusal)) {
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
    respond(status, "text/plain; charset=utf-8", format!("{line}\n").into())
}

fn respond(status: StatusCode, content_type: &'static str, body: Bytes) -> Response {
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
