//! The page that plays in a browser.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{CONNECTION, CONTENT_TYPE, HeaderValue};
use hyper::{HeaderMap, Response};

pub fn respond(_request: &HeaderMap) -> Response<Full<Bytes>> {
    let mut response = Response::new(include_str!("../web/index.html").into());
    let headers = [(CONTENT_TYPE, "text/html; charset=utf-8"), (CONNECTION, "close")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
