//! A tournament's results over HTTP, read from the store so that any server can give them.

use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_DISPOSITION, HOST};
use protocol::{Reason, Refusal, Results, RoomCode};
use tournament::sheet;
use words::words;

use super::call::{Call, header};
use super::page;
use super::response::{self, Response, ok, with_header};
use crate::referee::parse_code;
use crate::store::{self, StoredKind, tournament_lines};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MAX_TOKEN_BYTES: usize = 256;

pub async fn json(call: Call<'_>, code: &str) -> Result<Response, Refusal> {
    read(call, code, |results| serde_json::to_string(results).unwrap_or_default()).await.map(response::json)
}

pub async fn csv(call: Call<'_>, code: &str) -> Result<Response, Refusal> {
    let site = site(call);
    let sheet = read(call, code, move |results| sheet::csv(results, &site)).await?;
    let disposition = format!("attachment; filename=\"results-{}.csv\"", parse_code(code)?);
    Ok(with_header(ok("text/csv; charset=utf-8", sheet), CONTENT_DISPOSITION, &disposition))
}

/// The organiser's workbook. The body is their token, which is tried even past the limit on wrong codes, so that a
/// child's guessing cannot keep the teacher out.
pub async fn workbook(call: Call<'_>, code: &str, body: Incoming) -> Result<Response, Refusal> {
    let Call { request, endpoint, permit } = call;
    let body = call.upload(body, MAX_TOKEN_BYTES, "The body must be the organiser's token.").await?;
    let token = String::from_utf8_lossy(&body).trim().parse().ok();
    let store = &endpoint.context.store;
    let language = page::wanted_by(request);
    let workbook =
        async { endpoint.analysis.report(store, parse_code(code)?, token, language, permit).await };
    Ok(ok(XLSX, workbook.await.map_err(|refusal| permit.count_if_wrong(refusal))?))
}

async fn read(
    call: Call<'_>,
    code: &str,
    encode: impl FnOnce(&Results) -> String + Send + 'static,
) -> Result<Bytes, Refusal> {
    let Call { endpoint, permit, .. } = call;
    let make = async |code: RoomCode, lines: String| {
        if StoredKind::of(&lines) == StoredKind::Room {
            return Err(Refusal::new(Reason::NoSuchRoom, words!("refusal-code-of-game")));
        }
        let work = move || Ok(encode(&tournament_lines::restore(&code, &lines)?.results()));
        endpoint.context.compute.run(work).await.map_err(|_| store::unreadable())?
    };
    let read = async |code| endpoint.records.hand_out(&code, permit, |lines| make(code.clone(), lines)).await;
    call.download(code, read).await
}

/// The address of the page, as the client knows it.
fn site(Call { request, endpoint, permit }: Call) -> String {
    let settings = &endpoint.context.settings;
    // After several proxies this is a list, which begins with the client's own.
    let scheme = header(request, "x-forwarded-proto").to_ascii_lowercase();
    let host = header(request, HOST);
    if permit.is_from_tunnel() {
        endpoint.internet_address().map(|address| address.url("http")).unwrap_or_default() + "/"
    } else if let Some(url) = &settings.public_url {
        url.home()
    } else if host.is_empty() || !host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c)) {
        "/".into()
    } else if settings.serves_tls || scheme.starts_with("https") {
        format!("https://{host}/")
    } else {
        format!("http://{host}/")
    }
}
