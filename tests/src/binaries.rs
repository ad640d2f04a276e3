//! The programs under test. Cargo does not build one member's binaries for another's tests, so this does.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

static FOLDER: LazyLock<PathBuf> = LazyLock::new(build);

pub fn client() -> PathBuf {
    program("missile-crisis")
}

pub fn server() -> PathBuf {
    program("missile-crisis-server")
}

pub fn load() -> PathBuf {
    program("missile-crisis-load")
}

fn program(name: &str) -> PathBuf {
    FOLDER.join(name).with_extension(env::consts::EXE_EXTENSION)
}

fn build() -> PathBuf {
    // A test runs as TARGET/PROFILE/deps/NAME.
    let test = env::current_exe().unwrap();
    let folder = test.parent().and_then(Path::parent).unwrap();
    let profile = folder.file_name().unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    // With `-p`, or with no test among the targets, cargo would resolve other features and build everything again.
    cargo.args(["build", "--workspace", "--bins", "--test", "solve"]).current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo.arg("--profile").arg(if profile == "debug" { "dev".as_ref() } else { profile });
    cargo.arg("--target-dir").arg(folder.parent().unwrap());
    // Some build scripts run again when they see what cargo has set for this test.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
    }
    let output = cargo.output().expect("cannot run cargo");
    assert!(output.status.success(), "the build failed:\n{}", String::from_utf8_lossy(&output.stderr));
    folder.into()
}
