//! A link as a QR code, for the page. The page names the link, as only it knows the address that a proxy gave it.

use hyper::body::{Bytes, Incoming};
use percent_encoding::percent_decode_str;
use protocol::Refusal;
use qrcodegen::{QrCode, QrCodeEcc};

use super::call::Call;
use super::response::{Response, lasting, ok};

const SVG: &str = "image/svg+xml";
const MAX_LINK_BYTES: usize = 300;
/// The blank border that the standard asks for, in modules.
const MARGIN: i32 = 4;

/// Answers `GET /qr.svg`.
pub async fn of_query(call: Call<'_>) -> Result<Response, Refusal> {
    let link = call.request.uri().query().and_then(|query| query.strip_prefix("link="));
    match link.map(|link| percent_decode_str(link).decode_utf8()) {
        Some(Ok(link)) if link.len() <= MAX_LINK_BYTES => Ok(lasting(SVG, picture(call, &link).await?)),
        _ => Err(Refusal::bad_message("Ask for qr.svg?link=LINK, with a link of at most 300 bytes.")),
    }
}

/// Answers `POST /qr.svg`, which is for a private link: proxies log a query, and browsers cache its answer.
pub async fn of_body(call: Call<'_>, body: Incoming) -> Result<Response, Refusal> {
    let link = call.upload(body, MAX_LINK_BYTES, "That link was cut off, or is over 300 bytes.").await?;
    Ok(ok(SVG, picture(call, &String::from_utf8_lossy(&link)).await?))
}

/// Draws the link as SVG. That takes milliseconds, so another thread does it. Only a link of several KiB would not fit.
async fn picture(call: Call<'_>, link: &str) -> Result<Bytes, Refusal> {
    let encode =
        |link: &str| QrCode::encode_text(link, QrCodeEcc::Low).map(|it| draw(&it)).unwrap_or_default();
    call.endpoint.analysis.picture(link, encode, call.permit).await
}

fn draw(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN))
        .collect();
    let side = code.size() + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="white"/><path d="{dark}"/></svg>"#
    )
}
