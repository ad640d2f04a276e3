//! The answer to each HTTP path.

use std::convert::identity;
use std::net::IpAddr;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ACCEPT, ACCEPT_ENCODING, ALLOW, CACHE_CONTROL, ETAG, HeaderValue, LOCATION, SEC_WEBSOCKET_VERSION,
};
use hyper::{HeaderMap, Method, StatusCode};
use protocol::{Refusal, RoomCode};
use tungstenite::handshake::server::create_response_with_body;
use words::{Language, words};

use super::internet::INVITED_ONLY;
use super::response::{Response, body_or_refusal, explain, respond, text, translated, with_header};
use super::{Endpoint, assets, mistyped, operator, page, qr, results};
use crate::analysis::{self, MAX_QUESTION_BYTES, MAX_RECORD_BYTES, MAX_STUDY_BYTES, Topic};
use crate::limits::{Overload, Permit, Quota, TUNNEL};
use crate::settings::origin;

type Request = hyper::Request<Incoming>;

const JSON: &str = "application/json";
const JSON_LINES: &str = "application/jsonl; charset=utf-8";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Senders {
    Anyone,
    /// Not those who came through a player's tunnel, which is only for the game that they were invited to.
    NotGuests,
}

pub async fn respond_to(
    request: Request,
    endpoint: &Endpoint,
    peer: IpAddr,
    permit: Result<&Permit, Overload>,
) -> Response {
    let accepted = request.headers().get(ACCEPT).and_then(|types| types.to_str().ok());
    let is_from_browser = accepted.is_some_and(|types| types.contains("text/html"));
    let encodings = request.headers().get(ACCEPT_ENCODING).cloned();
    let language = page::wanted_by(request.headers());
    let response = route(request, endpoint, peer, permit, is_from_browser).await;
    if is_from_browser && response.status() == StatusCode::NOT_FOUND {
        lost(endpoint, language, encodings).await
    } else {
        translated(response, language)
    }
}

async fn route(
    request: Request,
    endpoint: &Endpoint,
    peer: IpAddr,
    permit: Result<&Permit, Overload>,
    is_from_browser: bool,
) -> Response {
    let typed = request.uri().path();
    let path = typed.replace("%20", "");
    // A proxy may pass the public path on, or cut it off.
    let base = endpoint.context.settings.public_path();
    let path =
        path.strip_prefix(base).filter(|rest| rest.is_empty() || rest.starts_with('/')).unwrap_or(&path);
    let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
    let senders = if request.method() == Method::POST { senders_to(&segments) } else { None };
    let is_upload = senders.is_some();
    if !is_upload && !matches!(*request.method(), Method::GET | Method::HEAD) {
        return with_header(
            text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here."),
            ALLOW,
            "GET, HEAD",
        );
    }
    let permit = match (&segments[..], permit) {
        (["healthz" | "metrics"], _) if peer == TUNNEL => {
            return text(StatusCode::NOT_FOUND, "Nothing is here.");
        }
        (_, Ok(permit)) if senders == Some(Senders::NotGuests) && endpoint.is_invited_only(permit) => {
            return explain(StatusCode::FORBIDDEN, INVITED_ONLY.into());
        }
        (["healthz"], _) => return operator::health(endpoint).await,
        (["metrics"], _) if !endpoint.context.settings.has_private_metrics => {
            return operator::metrics(endpoint);
        }
        (_, Ok(permit)) => permit,
        (_, Err(overload)) => return overloaded(overload),
    };
    match segments[..] {
        ["ws"] => upgrade(&request, endpoint),
        ["review"] if is_upload => review(upload(request, endpoint, permit).await, endpoint, permit).await,
        ["replay"] if is_upload => replay(upload(request, endpoint, permit).await, endpoint, permit).await,
        ["study"] if is_upload => body_or_refusal(JSON, study(request, endpoint, permit).await),
        ["coach", topic] if is_upload && let Some(topic) = Topic::named(topic) => {
            body_or_refusal(JSON, coach(topic, request, endpoint, permit).await)
        }
        [] | ["rooms" | "tournaments", _] => {
            endpoint.page(page::wanted_by(request.headers())).await.respond(request.headers())
        }
        ["later", tag, version] if let Some(language) = Language::tagged(tag) => {
            endpoint.page(language).await.later_part(version, request.headers())
        }
        ["rooms", code, "record"] => body_or_refusal(JSON_LINES, record(code, endpoint, permit).await),
        ["rooms", code, "review"] => review(record(code, endpoint, permit).await, endpoint, permit).await,
        ["rooms", code, "replay"] => replay(record(code, endpoint, permit).await, endpoint, permit).await,
        ["tournaments", code, "results"] => results::json(code, endpoint, permit).await,
        ["tournaments", code, "results.csv"] => results::csv(code, request.headers(), endpoint, permit).await,
        ["tournaments", code, "report.xlsx"] if is_upload => {
            let language = page::wanted_by(request.headers());
            results::report(code, request.into_body(), language, endpoint, permit).await
        }
        ["qr.svg"] if is_upload => qr::private_svg(request.into_body(), endpoint, permit).await,
        ["qr.svg"] => qr::svg(request.uri().query(), endpoint, permit).await,
        ["lessons"] => respond(StatusCode::OK, JSON, analysis::lessons()),
        ["captains"] => respond(StatusCode::OK, JSON, analysis::captains()),
        ["puzzles", id] => match id.parse() {
            Ok(id) => body_or_refusal(JSON, endpoint.analysis.puzzle(id, permit).await),
            Err(why) => text(StatusCode::BAD_REQUEST, why),
        },
        [name] if let Some(asset) = assets::find(name) => asset,
        // An invite as a host reads it out, or as a sentence leaves it. A program's longer path is no invite.
        _ if (segments.len() == 1 || is_from_browser)
            && let Some(code) = typed.rsplit('/').find_map(mistyped::code_in) =>
        {
            see_room(base, &code)
        }
        _ => text(
            StatusCode::NOT_FOUND,
            &format!("Nothing is here. The games are at {base}/, and one game at {base}/rooms/CODE."),
        ),
    }
}

/// Who may post to this path, if anyone may.
fn senders_to(segments: &[&str]) -> Option<Senders> {
    match segments {
        ["study" | "qr.svg"] | ["tournaments", _, "report.xlsx"] => Some(Senders::Anyone),
        ["review" | "replay"] | ["coach", _] => Some(Senders::NotGuests),
        _ => None,
    }
}

/// The page, which offers a box for the code at an address that it does not know.
async fn lost(endpoint: &Endpoint, language: &'static Language, encodings: Option<HeaderValue>) -> Response {
    let request = HeaderMap::from_iter(encodings.map(|encodings| (ACCEPT_ENCODING, encodings)));
    let mut response = endpoint.page(language).await.respond(&request);
    *response.status_mut() = StatusCode::NOT_FOUND;
    response.headers_mut().remove(ETAG);
    with_header(response, CACHE_CONTROL, "no-store")
}

fn overloaded(overload: Overload) -> Response {
    match overload {
        Overload::Address => explain(StatusCode::TOO_MANY_REQUESTS, words!("refusal-too-many-connections")),
        Overload::Server => explain(StatusCode::SERVICE_UNAVAILABLE, words!("refusal-no-more-connections")),
    }
}

fn upgrade(request: &Request, endpoint: &Endpoint) -> Response {
    let public = endpoint.context.settings.public_url.as_ref().map(|url| url.origin());
    let internet = endpoint.internet_address().and_then(|address| address.url("http").parse().ok());
    let allowed = endpoint.context.settings.allow_origin.iter().chain(public).chain(&internet);
    if !origin::is_allowed(allowed, request.headers()) {
        return text(StatusCode::FORBIDDEN, "Pages of that origin may not connect here. See --allow-origin.");
    }
    if endpoint.context.ownership.is_isolated() {
        return text(StatusCode::SERVICE_UNAVAILABLE, "This server has lost its database. Try again.");
    }
    create_response_with_body(request, Full::default).unwrap_or_else(|_| {
        with_header(
            text(StatusCode::BAD_REQUEST, "This path is for WebSockets, version 13."),
            SEC_WEBSOCKET_VERSION,
            "13",
        )
    })
}

async fn record(code: &str, endpoint: &Endpoint, permit: &Permit) -> Result<Bytes, Refusal> {
    endpoint
        .bodies
        .download(code, permit, async |code| endpoint.records.get(&code, permit, identity).await)
        .await
}

/// Takes a record that is sent in, which counts as one that is handed out.
async fn upload(request: Request, endpoint: &Endpoint, permit: &Permit) -> Result<Bytes, Refusal> {
    permit.take(Quota::Records)?;
    let too_large = words!("refusal-file-too-large");
    let record = endpoint.bodies.upload(request.into_body(), MAX_RECORD_BYTES, too_large, permit).await?;
    permit.count_record_bytes(record.len());
    Ok(record)
}

async fn review(record: Result<Bytes, Refusal>, endpoint: &Endpoint, permit: &Permit) -> Response {
    body_or_refusal(JSON, async { endpoint.analysis.review(record?, permit).await }.await)
}

async fn replay(record: Result<Bytes, Refusal>, endpoint: &Endpoint, permit: &Permit) -> Response {
    body_or_refusal(JSON, async { endpoint.analysis.replay(record?, permit).await }.await)
}

async fn coach(
    topic: Topic,
    request: Request,
    endpoint: &Endpoint,
    permit: &Permit,
) -> Result<Bytes, Refusal> {
    let too_large = "That question was cut off, or is over 8 KiB.";
    let question = endpoint.bodies.upload(request.into_body(), MAX_QUESTION_BYTES, too_large, permit).await?;
    endpoint.analysis.coach(topic, question, permit).await
}

async fn study(request: Request, endpoint: &Endpoint, permit: &Permit) -> Result<Bytes, Refusal> {
    let too_large = "That question was cut off, or is over 1 MiB.";
    let question = endpoint.bodies.upload(request.into_body(), MAX_STUDY_BYTES, too_large, permit).await?;
    endpoint.analysis.study(question, permit).await
}

fn see_room(base: &str, code: &RoomCode) -> Response {
    let path = format!("{base}/rooms/{code}");
    with_header(text(StatusCode::SEE_OTHER, &path), LOCATION, &path)
}
