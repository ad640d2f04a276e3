//! The answer to each HTTP path.

use std::convert::identity;
use std::net::IpAddr;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{ACCEPT, ALLOW, LOCATION, SEC_WEBSOCKET_VERSION};
use hyper::{Method, Request, StatusCode};
use protocol::{Reason, Refusal};
use tungstenite::handshake::server::create_response_with_body;
use words::{Language, words};

use super::call::{Call, header};
use super::internet::INVITED_ONLY;
use super::response::{Response, json, ok, refused, text, with_header};
use super::{Endpoint, assets, mistyped, operator, page, qr, results};
use crate::analysis::{self, MAX_QUESTION_BYTES, MAX_RECORD_BYTES, MAX_STUDY_BYTES, Topic};
use crate::limits::{Overload, Permit, Quota, TUNNEL};
use crate::settings::origin;

pub async fn respond_to(
    request: Request<Incoming>,
    endpoint: &Endpoint,
    peer: IpAddr,
    permit: Result<&Permit, Overload>,
) -> Response {
    let (head, body) = request.into_parts();
    let request = Request::from_parts(head, ());
    let refusal = match route(&request, body, endpoint, peer, permit).await {
        Ok(response) => return response,
        Err(refusal) => refusal,
    };
    let language = page::wanted_by(&request);
    if refusal.reason == Reason::NoSuchRoom && is_from_browser(&request) {
        // At an address that it does not know, the page offers a box for the code.
        endpoint.page(language).await.not_found(&request)
    } else {
        refused(&refusal, language)
    }
}

async fn route(
    request: &Request<()>,
    body: Incoming,
    endpoint: &Endpoint,
    peer: IpAddr,
    permit: Result<&Permit, Overload>,
) -> Result<Response, Refusal> {
    let settings = &endpoint.context.settings;
    let path = request.uri().path().replace("%20", "");
    // A proxy may pass the public path on, or cut it off.
    let rest = path.strip_prefix(settings.public_path()).filter(|it| it.is_empty() || it.starts_with('/'));
    let segments = Vec::from_iter(rest.unwrap_or(&path).split('/').filter(|segment| !segment.is_empty()));
    let call = permit.map(|permit| Call { request, endpoint, permit }).map_err(overloaded);
    match (request.method(), &segments[..]) {
        (&Method::POST, path) => post(call?, path, body).await,
        (method, _) if method != Method::GET && method != Method::HEAD => Ok(only_get()),
        (_, ["healthz" | "metrics"]) if peer == TUNNEL => Err(not_found("Nothing is here.".into())),
        // The operator is answered even past the limits on connections.
        (_, ["healthz"]) => Ok(operator::health(endpoint).await),
        (_, ["metrics"]) if !settings.has_private_metrics => Ok(operator::metrics(endpoint)),
        (_, path) => get(call?, path).await,
    }
}

async fn get(call: Call<'_>, path: &[&str]) -> Result<Response, Refusal> {
    let Call { request, endpoint, permit } = call;
    let analysis = &endpoint.analysis;
    let base = endpoint.context.settings.public_path();
    Ok(match *path {
        ["ws"] => upgrade(call)?,
        [] | ["rooms" | "tournaments", _] => {
            endpoint.page(page::wanted_by(request)).await.first_part(request)
        }
        ["later", tag, version] if let Some(language) = Language::tagged(tag) => {
            endpoint.page(language).await.later_part(version, request)
        }
        ["rooms", code, "record"] => ok("application/jsonl; charset=utf-8", stored_record(call, code).await?),
        ["rooms", code, "review"] => json(analysis.review(stored_record(call, code).await?, permit).await?),
        ["rooms", code, "replay"] => json(analysis.replay(stored_record(call, code).await?, permit).await?),
        ["tournaments", code, "results"] => results::json(call, code).await?,
        ["tournaments", code, "results.csv"] => results::csv(call, code).await?,
        ["qr.svg"] => qr::of_query(call).await?,
        ["lessons"] => json(analysis::lessons()),
        ["captains"] => json(analysis::captains()),
        ["puzzles", id] => json(analysis.puzzle(id.parse().map_err(Refusal::bad_message)?, permit).await?),
        [name] if let Some(asset) = assets::find(name) => asset,
        // A path that holds a mistyped code leads to its room. Only a browser is led there from a longer path.
        _ if (path.len() == 1 || is_from_browser(request))
            && let Some(code) = request.uri().path().rsplit('/').find_map(mistyped::code_in) =>
        {
            let room = format!("{base}/rooms/{code}");
            with_header(text(StatusCode::SEE_OTHER, &room), LOCATION, &room)
        }
        _ => {
            let ways = format!("The games are at {base}/, and one game at {base}/rooms/CODE.");
            return Err(not_found(format!("Nothing is here. {ways}")));
        }
    })
}

async fn post(call: Call<'_>, path: &[&str], body: Incoming) -> Result<Response, Refusal> {
    let Call { endpoint, permit, .. } = call;
    let analysis = &endpoint.analysis;
    Ok(match *path {
        ["study"] => {
            let question = call.upload(body, MAX_STUDY_BYTES, "That question was cut off, or is over 1 MiB.");
            json(analysis.study(question.await?, permit).await?)
        }
        ["qr.svg"] => qr::of_body(call, body).await?,
        ["tournaments", code, "report.xlsx"] => results::workbook(call, code, body).await?,
        // A player's tunnel is only for the game that its guests were invited to.
        ["review" | "replay"] | ["coach", _] if endpoint.is_invited_only(permit) => {
            return Err(Refusal::not_now(INVITED_ONLY));
        }
        ["review"] => json(analysis.review(sent_record(call, body).await?, permit).await?),
        ["replay"] => json(analysis.replay(sent_record(call, body).await?, permit).await?),
        ["coach", topic] => {
            let topic =
                Topic::named(topic).ok_or_else(|| not_found("The coach has no such topic.".into()))?;
            let question =
                call.upload(body, MAX_QUESTION_BYTES, "That question was cut off, or is over 8 KiB.");
            json(analysis.coach(topic, question.await?, permit).await?)
        }
        _ => only_get(),
    })
}

fn upgrade(Call { request, endpoint, .. }: Call) -> Result<Response, Refusal> {
    let settings = &endpoint.context.settings;
    let public = settings.public_url.as_ref().map(|url| url.origin());
    let internet = endpoint.internet_address().and_then(|address| address.url("http").parse().ok());
    if !origin::is_allowed(settings.allow_origin.iter().chain(public).chain(&internet), request.headers()) {
        return Err(Refusal::not_now("Pages of that origin may not connect here. See --allow-origin."));
    }
    if endpoint.context.ownership.is_isolated() {
        return Err(Refusal::new(Reason::Unavailable, "This server has lost its database. Try again."));
    }
    Ok(create_response_with_body(request, Full::default).unwrap_or_else(|_| {
        let refusal = text(StatusCode::BAD_REQUEST, "This path is for WebSockets, version 13.");
        with_header(refusal, SEC_WEBSOCKET_VERSION, "13")
    }))
}

async fn stored_record(call: Call<'_>, code: &str) -> Result<Bytes, Refusal> {
    call.download(code, async |code| call.endpoint.records.get(&code, call.permit, identity).await).await
}

/// Reads an uploaded record. It uses the same quota as a downloaded one.
async fn sent_record(call: Call<'_>, body: Incoming) -> Result<Bytes, Refusal> {
    call.permit.take(Quota::Records)?;
    let record = call.upload(body, MAX_RECORD_BYTES, words!("refusal-file-too-large")).await?;
    call.permit.count_record_bytes(record.len());
    Ok(record)
}

fn is_from_browser(request: &Request<()>) -> bool {
    header(request, ACCEPT).contains("text/html")
}

fn overloaded(overload: Overload) -> Refusal {
    overload.refusal(words!("refusal-too-many-connections"), words!("refusal-no-more-connections"))
}

fn not_found(message: String) -> Refusal {
    Refusal::new(Reason::NoSuchRoom, message)
}

fn only_get() -> Response {
    with_header(text(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served here."), ALLOW, "GET, HEAD")
}
