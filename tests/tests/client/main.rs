//! The client binary, as a person at a terminal and a script see it.

#[cfg(unix)]
mod attendance;
#[cfg(unix)]
mod choices;
mod days;
mod encrypted;
mod escapes;
mod files;
mod finding;
#[cfg(unix)]
mod helping;
#[cfg(target_os = "linux")]
mod internet;
#[cfg(unix)]
mod inviting;
#[cfg(target_os = "linux")]
mod kiosk;
mod languages;
mod learning;
#[cfg(unix)]
mod moving;
#[cfg(unix)]
mod names;
#[cfg(unix)]
mod newcomers;
mod newer_server;
mod older_server;
mod pipes;
#[cfg(unix)]
mod playing;
mod records;
#[cfg(unix)]
mod recovery;
#[cfg(target_os = "linux")]
mod ssh;
mod stores;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tournaments;
#[cfg(unix)]
mod typing;
