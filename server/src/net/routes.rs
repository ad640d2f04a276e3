//! The answer to each HTTP path.

use std::convert::identity;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{ALLOW, HeaderValue, LOCATION, SEC_WEBSOCKET_VERSION};
use hyper::{Method, StatusCode};
use protocol::{Reason, Refusal, RoomCode};
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;

use super::response::{Response, body_or_refusal, respond, text};
use super::{Endpoint, assets, operator, qr, results};
use crate::analysis::{self, MAX_QUESTION_BYTES, MAX_RECORD_BYTES, Topic};
use crate::config::origin;
use crate::limits::{Overload, Permit};
use crate::rooms::{is_drawn_code, parse_code};

type Request = hyper::Request<Incoming>;

const JSON: &str = "application/json";
const JSON_LINES: &str = "application/jsonl; charset=utf-8";
const UPLOAD_LIMIT: Duration = Duration::from_secs(5);

pub async fn respond_to(
    request: Request,
    endpoint: &Endpoint,
    permit: Result<&Permit, Overload>,
) -> Response {
    let path = request.uri().path().replace("%20", "");
    // A proxy may pass the public path on, or cut it off.
    let base = endpoint.config.public_path();
    let path =
        path.strip_prefix(base).filter(|rest| rest.is_empty() || rest.starts_with('/')).unwrap_or(&path);
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_upload = request.method() == Method::POST && matches!(segments[..], ["review"] | ["coach", _]);
    if !is_upload && !matches!(*request.method(), Method::GET | Method::HEAD) {
        return method_not_allowed();
    }
    let permit = match (&segments[..], permit) {
        (["healthz"], _) => return operator::health(endpoint).await,
        (["metrics"], _) if !endpoint.config.has_private_metrics => return operator::metrics(endpoint),
        (_, Ok(permit)) => permit,
        (_, Err(overload)) => return overloaded(overload),
    };
    match segments[..] {
        ["ws"] => upgrade(&request, endpoint),
        ["review"] if is_upload => {
            body_or_refusal(JSON, endpoint.analysis.review(upload(request, permit), permit).await)
        }
        ["coach", topic] if is_upload && let Some(topic) = Topic::named(topic) => {
            body_or_refusal(JSON, endpoint.analysis.coach(topic, question(request), permit).await)
        }
        [] | ["rooms" | "tournaments", _] => endpoint.page().respond(request.headers()),
        ["rooms", code, "record"] => body_or_refusal(JSON_LINES, record(code, endpoint, permit).await),
        ["rooms", code, "review"] => {
            body_or_refusal(JSON, endpoint.analysis.review(record(code, endpoint, permit), permit).await)
        }
        ["tournaments", code, "results"] => results::json(code, endpoint, permit).await,
        ["tournaments", code, "results.csv"] => results::csv(code, request.headers(), endpoint, permit).await,
        ["qr.svg"] => qr::svg(request.uri().query()),
        ["lessons"] => respond(StatusCode::OK, JSON, analysis::lessons()),
        ["captains"] => respond(StatusCode::OK, JSON, analysis::captains()),
        ["puzzles", date] => match date.parse() {
            Ok(date) => body_or_refusal(JSON, endpoint.analysis.puzzle(date, permit).await),
            Err(why) => text(StatusCode::BAD_REQUEST, why),
        },
        [name] if let Some(asset) = assets::find(name) => asset,
        // An invite as a host reads it out.
        [code] if let Some(code) = code.parse().ok().filter(is_drawn_code) => see_room(base, &code),
        _ => text(
            StatusCode::NOT_FOUND,
            &format!("Nothing is here. The games are at {base}/, and one game at {base}/rooms/CODE."),
        ),
    }
}

fn method_not_allowed() -> Response {
    let mut response = text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here.");
    response.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
    response
}

fn overloaded(overload: Overload) -> Response {
    match overload {
        Overload::Address => text(StatusCode::TOO_MANY_REQUESTS, "Too many connections from your address."),
        Overload::Server => text(StatusCode::SERVICE_UNAVAILABLE, "The server is full."),
    }
}

fn upgrade(request: &Request, endpoint: &Endpoint) -> Response {
    let public = endpoint.config.public_url.as_ref().map(|url| url.origin());
    if !origin::is_allowed(endpoint.config.allow_origin.iter().chain(public), request.headers()) {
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

async fn record(code: &str, endpoint: &Endpoint, permit: &Permit) -> Result<Bytes, Refusal> {
    let found = async {
        permit.may_try_a_code()?;
        endpoint.services.records.get(&parse_code(code)?, permit, identity).await
    };
    found.await.map_err(|refusal| permit.count_if_wrong(refusal))
}

/// A record that is sent in counts as one that is handed out.
async fn upload(request: Request, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.count_record()?;
    let too_large = "That file was cut off, or is over 1 MiB and too large to review.";
    let record = read_body(request, MAX_RECORD_BYTES, too_large).await?;
    permit.count_record_bytes(record.len());
    Ok(record)
}

async fn question(request: Request) -> Result<Bytes, Refusal> {
    read_body(request, MAX_QUESTION_BYTES, "That question was cut off, or is over 8 KiB.").await
}

async fn read_body(request: Request, most: usize, too_large: &str) -> Result<Bytes, Refusal> {
    let bad = |message| Refusal::new(Reason::BadMessage, message);
    let body = timeout(UPLOAD_LIMIT, Limited::new(request.into_body(), most).collect()).await;
    Ok(body.map_err(|_| bad("That took too long to arrive."))?.map_err(|_| bad(too_large))?.to_bytes())
}

fn see_room(base: &str, code: &RoomCode) -> Response {
    let path = format!("{base}/rooms/{code}");
    let mut response = text(StatusCode::SEE_OTHER, &path);
    response.headers_mut().extend(HeaderValue::try_from(path).map(|path| (LOCATION, path)));
    response
}
