//! A tournament's results over HTTP, read from the store so that any server can give them.

use hyper::HeaderMap;
use hyper::body::{Bytes, Incoming};
use hyper::header::CONTENT_DISPOSITION;
use protocol::{Reason, Refusal, Results, RoomCode};
use tournament::sheet;
use words::{Language, words};

use super::Endpoint;
use super::response::{Response, body_or_refusal, with_header};
use crate::limits::Permit;
use crate::referee::parse_code;
use crate::store::{self, Kind, tournament_lines};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MAX_TOKEN_BYTES: usize = 256;

pub async fn json(code: &str, endpoint: &Endpoint, permit: &Permit) -> Response {
    let encode = |results: &Results| serde_json::to_string(results).unwrap_or_default();
    body_or_refusal("application/json", read(code, endpoint, permit, encode).await)
}

pub async fn csv(code: &str, request: &HeaderMap, endpoint: &Endpoint, permit: &Permit) -> Response {
    let public = endpoint.context.settings.public_url.as_ref().map(|url| url.home());
    let site = if permit.is_from_tunnel() {
        endpoint.internet_address().map(|address| address.url("http")).unwrap_or_default() + "/"
    } else {
        public.unwrap_or_else(|| site(request, endpoint.context.settings.serves_tls))
    };
    let sheet = read(code, endpoint, permit, move |results| sheet::csv(results, &site)).await;
    let response = body_or_refusal("text/csv; charset=utf-8", sheet);
    match parse_code(code) {
        Ok(code) if response.status().is_success() => with_header(
            response,
            CONTENT_DISPOSITION,
            &format!("attachment; filename=\"results-{code}.csv\""),
        ),
        _ => response,
    }
}

/// The organiser's workbook. The body is their token, which is tried even past the limit on wrong codes, so that a
/// child's guessing cannot keep the teacher out.
pub async fn report(
    code: &str,
    body: Incoming,
    language: &'static Language,
    endpoint: &Endpoint,
    permit: &Permit,
) -> Response {
    let workbook = async {
        let too_large = "The body must be the organiser's token.";
        let body = endpoint.bodies.upload(body, MAX_TOKEN_BYTES, too_large, permit).await?;
        let token = String::from_utf8_lossy(&body).trim().parse().ok();
        endpoint.analysis.report(&endpoint.context.store, parse_code(code)?, token, language, permit).await
    };
    body_or_refusal(XLSX, workbook.await.map_err(|refusal| permit.count_if_wrong(refusal)))
}

async fn read(
    code: &str,
    endpoint: &Endpoint,
    permit: &Permit,
    encode: impl FnOnce(&Results) -> String + Send + 'static,
) -> Result<Bytes, Refusal> {
    let read = async |code: RoomCode| {
        let make = async |lines: String| {
            if Kind::of(&lines) == Kind::Room {
                return Err(Refusal::new(Reason::NoSuchRoom, words!("refusal-code-of-game")));
            }
            let code = code.clone();
            let work = move || {
                let tournament = tournament_lines::restore(&code, &lines).map_err(|why| why.report(&code))?;
                Ok(encode(&tournament.results()))
            };
            endpoint.context.compute.run(work).await.map_err(|_| store::unreadable())?
        };
        endpoint.records.hand_out(&code, permit, make).await
    };
    endpoint.bodies.download(code, permit, read).await
}

/// The address by which the client reached this server.
fn site(request: &HeaderMap, serves_tls: bool) -> String {
    let header = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // After several proxies it is a list, which begins with the client's own.
    let is_secure = serves_tls || header("x-forwarded-proto").to_ascii_lowercase().starts_with("https");
    let host = header("host");
    if host.is_empty() || !host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c)) {
        return "/".into();
    }
    format!("{}://{host}/", if is_secure { "https" } else { "http" })
}
