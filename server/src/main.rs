use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use clap::Parser;
use missile_crisis_server::{Config, Server, stop_signal};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};

/// Files for the journal, the logs and connections that are being turned away.
const SPARE_FILES: u64 = 96;
/// Room for everyone to come back at once after a restart. The system may allow less.
const BACKLOG: u32 = 8192;

/// Referees Missile Crisis and Mastermind games over WebSockets.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value_t = (Ipv4Addr::UNSPECIFIED, protocol::DEFAULT_PORT).into())]
    listen: SocketAddr,

    /// Folder for the journal of matches
    #[arg(long, value_name = "DIR", default_value = "missile-crisis-data")]
    data: std::path::PathBuf,

    /// Threads for rooms and connections. One is cheapest for each action; add more when it is full
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,

    #[command(flatten)]
    config: Config,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    match runtime(flags.threads).map_err(Into::into).and_then(|runtime| runtime.block_on(run(flags))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            let _ = writeln!(std::io::stderr(), "error: {why}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Flags { listen, data, mut config, .. }: Flags) -> Result<(), Box<dyn std::error::Error>> {
    let stop = stop_signal()?;
    config.data = Some(data);
    config.max_connections = fit_open_files(config.max_connections);
    let listener =
        bind(listen).map_err(|why| format!("cannot listen on {listen}: {why}; try another --listen"))?;
    let address = listener.local_addr()?;
    let server = Server::open(config).await?;
    server.listen(listener);
    // Nobody may be reading, which is no reason to stop.
    let _ = writeln!(std::io::stdout(), "listening on ws://{address}/ws");

    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

fn runtime(threads: u8) -> std::io::Result<Runtime> {
    let mut builder = if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    builder.worker_threads(threads.into()).enable_all().build()
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let another program take the port over.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// As many connections as the system gives files for, so that the rest get an answer and not silence.
fn fit_open_files(connections: u32) -> u32 {
    let wanted = u64::from(connections) + SPARE_FILES;
    let granted = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let fitting = granted.saturating_sub(SPARE_FILES).max(granted / 4).min(connections.into()) as u32;
    if fitting < connections {
        tracing::warn!("the limit on open files allows only {fitting} connections");
    }
    fitting
}
