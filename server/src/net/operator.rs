//! What the operator asks for: health and metrics, on the players' port or on a private one.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::Endpoint;
use super::http::MAX_HEAD_BYTES;
use super::response::{Response, ok, text};
use crate::accept::next_connection;
use crate::limits::Places;

/// Connections to the private port. They count apart from the players', so that a full server can still be watched.
static PLACES: Places = Places::new(16);
const EXCHANGE_LIMIT: Duration = Duration::from_secs(10);

pub async fn health(endpoint: &Endpoint) -> Response {
    let trouble = if !endpoint.context.ownership.is_sure() {
        "the database is away".into()
    } else if let Err(why) = endpoint.context.store.check().await {
        format!("the journal cannot be written: {why}")
    } else {
        return text(StatusCode::OK, "ok");
    };
    text(StatusCode::SERVICE_UNAVAILABLE, &format!("unavailable: {trouble}"))
}

pub fn metrics(endpoint: &Endpoint) -> Response {
    let metrics = &endpoint.context.metrics;
    metrics.connections.set(endpoint.admission.connections().into());
    metrics.rooms.set(endpoint.registry.loaded_count() as i64);
    ok(prometheus::TEXT_FORMAT, metrics.to_text().into())
}

pub async fn accept_privately(endpoint: Arc<Endpoint>, listener: TcpListener) {
    loop {
        let (stream, peer) = next_connection(&listener).await;
        let exchange = timeout(EXCHANGE_LIMIT, answer(endpoint.clone(), stream));
        endpoint.context.tasks.spawn_until_stopped(PLACES.run(peer.ip(), exchange));
    }
}

async fn answer(endpoint: Arc<Endpoint>, stream: TcpStream) {
    let service = service_fn(async |request: Request<Incoming>| {
        Ok::<_, Infallible>(match request.uri().path() {
            "/metrics" => metrics(&endpoint),
            "/healthz" => health(&endpoint).await,
            _ => text(StatusCode::NOT_FOUND, "This port has only /metrics and /healthz."),
        })
    });
    let _ = http1::Builder::new()
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .await;
}
