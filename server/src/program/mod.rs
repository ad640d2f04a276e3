//! The `missile-crisis-server` program: its flags, its log, its folder and its TLS files.

mod backup;
mod environment;
mod flags;
mod folder;
mod internet;
mod logging;
mod tls;

use std::io::Write;
use std::net::SocketAddr;
use std::pin::pin;
use std::process::ExitCode;

use clap::CommandFactory;
use invite::Address;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use self::flags::Flags;
use self::logging::LogFormat;
use self::tls::Tls;
use crate::server::Server;
use crate::signal::stop_signal;
use crate::store::postgres;

/// Runs the whole `missile-crisis-server` program, on this process's command line.
pub fn main() -> ExitCode {
    let flags: Flags = environment::parse();
    if let Some(shell) = flags.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Flags::command(), "missile-crisis-server", &mut script);
        return std::io::stdout().write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let format = flags.log_format;
    logging::start(format);
    let served = runtime(flags.threads).map_err(Into::into).and_then(|runtime| {
        let served = runtime.block_on(run(flags));
        // Dropping the runtime would wait for a thread that a dead disk holds.
        runtime.shutdown_background();
        served
    });
    let Err(why) = served else { return ExitCode::SUCCESS };
    match format {
        LogFormat::Text => drop(writeln!(std::io::stderr(), "error: {why}")),
        LogFormat::Json => tracing::error!("{why}"),
    }
    ExitCode::FAILURE
}

async fn run(flags: Flags) -> Result<(), Box<dyn std::error::Error>> {
    let Flags { listen, metrics_listen, data, tls_cert, tls_key, import, backup, mut settings, .. } = flags;
    if let Some(folder) = import {
        let outcome = postgres::import(&folder, &settings).await?;
        return Ok(writeln!(std::io::stdout(), "{outcome}")?);
    }
    settings.data = data.or_else(folder::usual);
    if settings.postgres.is_none() {
        let folder =
            settings.data.as_ref().ok_or("this user has no home folder; name a folder with --data")?;
        let folder = std::path::absolute(folder)?;
        tracing::info!("the journal is in {}", folder.display());
        if let Some(file) = backup {
            let explain = |why| format!("cannot back up to {}: {why}", file.display());
            return Ok(backup::copy(&folder, &file).map_err(explain)?);
        }
    }
    let mut stop = pin!(stop_signal()?);
    settings.peer_listen.get_or_insert((listen.ip(), 0).into());
    settings.max_connections = fit_open_files(settings.max_connections);
    let tls = tls_cert.zip(tls_key).map(|(certificate, key)| tls::PemFiles { certificate, key });
    let tls = tls.map(Tls::from_files).transpose()?;
    settings.serves_tls = tls.is_some();
    settings.has_private_metrics = metrics_listen.is_some();
    let public_url = settings.public_url.as_ref().map(|url| url.home());
    let listener = bind(listen, "--listen")?;
    let metrics_listener = metrics_listen.map(|address| bind(address, "--metrics-listen")).transpose()?;
    let address = listener.local_addr()?;
    let data = settings.data.clone();
    let server = tokio::select! {
        server = Server::open_alone_or_in_cluster(settings) => server?,
        () = &mut stop => return Ok(()),
    };
    if let Some(listener) = metrics_listener {
        tracing::info!("metrics at http://{}/metrics", listener.local_addr()?);
        server.listen_for_metrics(listener);
    }
    announce(address, tls.as_ref(), public_url);
    match tls {
        Some(tls) => server.listen_through(listener, move |stream| tls.clone().accept(stream)),
        None => server.listen(listener),
    }
    if flags.internet {
        internet::open(&server, data, flags.tunnel_command)?;
    }

    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

fn bind(address: SocketAddr, flag: &str) -> Result<TcpListener, String> {
    os::bind(address).map_err(|why| format!("cannot listen on {address}: {why}; try another {flag}"))
}

fn announce(address: SocketAddr, tls: Option<&Tls>, public_url: Option<String>) {
    let (scheme, public) = match (tls, Address::from(os::reachable_address(address))) {
        (Some(tls), public) => ("wss", public.secured(tls.name.as_deref())),
        (None, public) => ("ws", public),
    };
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %address, "started");
    let link = public_url.unwrap_or_else(|| public.url("http") + "/");
    // Nobody may be reading, which is no reason to stop.
    let _ = writeln!(std::io::stdout(), "listening on {scheme}://{address}/ws\nplay at {link}");
}

fn runtime(threads: u8) -> std::io::Result<Runtime> {
    let mut builder = if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    builder.worker_threads(threads.into()).enable_all().build()
}

/// Lowers the limit on connections to what the limit on open files allows, so that the rest get a refusal and not
/// silence.
fn fit_open_files(connections: u32) -> u32 {
    let fitting = os::fit_open_files(connections);
    if fitting < connections {
        tracing::warn!("the limit on open files allows only {fitting} connections");
    }
    fitting
}
