//! The page, in a real browser, with the real server and the real terminal client.
#![cfg(unix)]

mod attention;
mod cheating;
mod coaching;
mod days;
mod finding;
mod helping;
#[cfg(target_os = "linux")]
mod homes;
mod language;
mod layout;
mod learning;
mod moving;
mod own_games;
mod playing;
mod progress;
mod resuming;
mod serving;
mod site;
mod study_facts;
mod support;
mod tapping;
mod tour;
mod tournaments;
mod watching;
