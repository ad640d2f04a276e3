//! The few forms of an HTTP answer.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HeaderName, HeaderValue, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS,
};
use protocol::{Reason, Refusal};
use words::{Language, Words};

pub type Response = hyper::Response<Full<Bytes>>;

const RETRY_SECONDS: u16 = 5;

pub fn text(status: StatusCode, line: &str) -> Response {
    respond(status, "text/plain; charset=utf-8", format!("{line}\n").into())
}

pub fn body_or_refusal(content_type: &'static str, outcome: Result<Bytes, Refusal>) -> Response {
    let refusal = match outcome {
        Ok(body) => return respond(StatusCode::OK, content_type, body),
        Err(refusal) => refusal,
    };
    let status = match refusal.reason {
        Reason::BadMessage | Reason::IllegalMove | Reason::UnsupportedRules => StatusCode::BAD_REQUEST,
        Reason::NoSuchRoom => StatusCode::NOT_FOUND,
        Reason::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Reason::NotNow | Reason::BadToken => StatusCode::FORBIDDEN,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    explain(status, refusal.message)
}

/// A line of English, which [`translated`] can put in another language.
pub fn explain(status: StatusCode, words: Words) -> Response {
    let mut response = text(status, &words.english());
    response.extensions_mut().insert(words);
    response
}

pub fn translated(mut response: Response, language: &Language) -> Response {
    if let Some(words) = response.extensions_mut().remove::<Words>() {
        *response.body_mut() = format!("{}\n", language.say(&words)).into();
    }
    response
}

/// An answer that no cache may keep, since results change and names in them can be hidden later.
pub fn respond(status: StatusCode, content_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    let headers = [
        (CONTENT_TYPE, content_type),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
        (CONNECTION, "close"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
        response.headers_mut().insert(RETRY_AFTER, RETRY_SECONDS.into());
    }
    response
}

/// An answer that never changes, and which caches may keep for a day.
pub fn lasting(content_type: &'static str, body: Bytes) -> Response {
    with_header(respond(StatusCode::OK, content_type, body), CACHE_CONTROL, "max-age=86400")
}

/// Sets a header, in place of any of that name.
pub fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    if let Ok(value) = value.parse() {
        response.headers_mut().insert(name, value);
    }
    response
}
