//! The few forms of an HTTP answer.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HeaderName, HeaderValue, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS,
};
use protocol::{Reason, Refusal};
use words::Language;

pub type Response = hyper::Response<Full<Bytes>>;

const RETRY_SECONDS: u16 = 5;

/// An answer that no cache may keep, since results change and names in them can be hidden later.
pub fn ok(content_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(body.into());
    let headers = [
        (CONTENT_TYPE, content_type),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
        (CONNECTION, "close"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

pub fn json(body: Bytes) -> Response {
    ok("application/json", body)
}

/// An answer that never changes, and which caches may keep for a day.
pub fn lasting(content_type: &'static str, body: Bytes) -> Response {
    with_header(ok(content_type, body), CACHE_CONTROL, "max-age=86400")
}

pub fn text(status: StatusCode, line: &str) -> Response {
    let mut response = ok("text/plain; charset=utf-8", format!("{line}\n").into());
    *response.status_mut() = status;
    if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        response.headers_mut().insert(RETRY_AFTER, RETRY_SECONDS.into());
    }
    response
}

pub fn refused(refusal: &Refusal, language: &Language) -> Response {
    let status = match refusal.reason {
        Reason::BadMessage | Reason::IllegalMove | Reason::UnsupportedRules => StatusCode::BAD_REQUEST,
        Reason::NoSuchRoom => StatusCode::NOT_FOUND,
        Reason::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Reason::NotNow | Reason::BadToken => StatusCode::FORBIDDEN,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    text(status, &language.say(&refusal.message))
}

/// Sets a header, in place of any of that name.
pub fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    if let Ok(value) = value.parse() {
        response.headers_mut().insert(name, value);
    }
    response
}
