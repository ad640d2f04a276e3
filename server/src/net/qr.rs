//! A link as a QR code, for the page's projector. The page names the link, as only it knows the address that a proxy
//! gave it.

use hyper::StatusCode;
use percent_encoding::percent_decode_str;
use qrcodegen::{QrCode, QrCodeEcc};

use super::response::{Response, respond, text};

const MAX_LINK_BYTES: usize = 300;
/// The blank border that a reader needs, in modules.
const MARGIN: i32 = 3;

pub fn svg(query: Option<&str>) -> Response {
    let link = query.and_then(|query| percent_decode_str(query.strip_prefix("link=")?).decode_utf8().ok());
    let link = link.filter(|link| link.len() <= MAX_LINK_BYTES);
    match link.and_then(|link| QrCode::encode_text(&link, QrCodeEcc::Low).ok()) {
        Some(code) => respond(StatusCode::OK, "image/svg+xml", draw(&code).into()),
        None => text(StatusCode::BAD_REQUEST, "Ask for qr.svg?link=LINK, with a link of at most 300 bytes."),
    }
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
