//! The journal's folder when no flag names one. It is the same wherever the server is started.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A journal's folder in the working folder, where the first release kept its games.
const NEARBY: &str = "missile-crisis-data";
/// The journal's folder in the user's data folder.
const OWN: &str = "server";
/// A file beside [`OWN`], which names the last nearby folder that was used.
const NOTE: &str = "server-folder";

/// The folder to use: [`NEARBY`] if it exists, then [`OWN`] if that does, then the one that [`NOTE`] names, and
/// otherwise a new [`OWN`].
pub fn usual() -> Option<PathBuf> {
    let home = os::chosen_home().or_else(|| Some(os::user_folders()?.data_local_dir().into()));
    if Path::new(NEARBY).is_dir() {
        if let Some(Err(why)) = home.map(|home| note_nearby(&home)) {
            tracing::warn!("cannot note where {NEARBY} is, so a start from elsewhere needs --data: {why}");
        }
        return Some(NEARBY.into());
    }
    let home = home?;
    let own = home.join(OWN);
    let noted = fs::read_to_string(home.join(NOTE)).ok().map(PathBuf::from);
    match noted.filter(|noted| noted.is_dir()) {
        Some(noted) if !own.exists() => return Some(noted),
        Some(noted) => tracing::info!("there is another journal in {}, which --data opens", noted.display()),
        None => {}
    }
    Some(own)
}

fn note_nearby(home: &Path) -> io::Result<()> {
    os::create_private_dir(home)?;
    fs::write(home.join(NOTE), std::path::absolute(NEARBY)?.as_os_str().as_encoded_bytes())
}
