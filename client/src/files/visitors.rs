//! A kiosk's folder. Each visitor has all the files of a client, in a folder that is named after their pass.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use super::Files;

/// The letters of a pass: no vowel, so that it spells nothing, and none that is easily misread.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRTVWX234679";
const PASS_LENGTH: usize = 12;
const KEEP_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// The most folders that are kept with no progress, record or seat in them.
const MAX_EMPTY: usize = 2000;
/// How long to wait for a replaced visit to end, which is longer than that can take.
const TAKE_OVER_LIMIT: Duration = Duration::from_secs(20);
/// The file that holds the mark of the latest visit, and so its time.
const LATEST: &str = "latest-visit";
const LOCK: &str = "visit.lock";

/// The secret that brings a visitor back to their folder. It becomes part of a path, so it holds nothing but `LETTERS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisitorPass(String);

impl VisitorPass {
    pub fn draw() -> Self {
        Self((0..PASS_LENGTH).map(|_| char::from(LETTERS[rand::random_range(..LETTERS.len())])).collect())
    }

    pub fn parse(typed: &str) -> Option<Self> {
        let letters: String = typed.to_uppercase().chars().filter(|c| c.is_alphanumeric()).collect();
        (letters.len() == PASS_LENGTH && letters.bytes().all(|it| LETTERS.contains(&it)))
            .then_some(Self(letters))
    }
}

impl fmt::Display for VisitorPass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", &self.0[..4], &self.0[4..8], &self.0[8..])
    }
}

pub struct Visitors {
    folders: PathBuf,
    places: PathBuf,
}

/// A visitor's hold on a place and on their folder. Its locks go with the process, however that ends.
pub struct Visit {
    folder: PathBuf,
    mark: String,
    _locks: [File; 2],
}

impl Visitors {
    pub fn open(data: &Path) -> io::Result<Self> {
        let folders = data.join("visitors");
        let places = data.join("places");
        os::create_private_dir(&folders)?;
        os::create_private_dir(&places)?;
        Ok(Self { folders, places })
    }

    pub fn knows(&self, pass: &VisitorPass) -> bool {
        self.folders.join(&pass.0).is_dir()
    }

    /// Begins a visit, unless all the places are taken.
    pub fn admit(&self, pass: &VisitorPass, places: u16) -> io::Result<Option<Visit>> {
        let folder = self.folders.join(&pass.0);
        let mark = rand::random::<u64>().to_string();
        // An earlier visit ends first, which frees its place. One who is turned away leaves nothing behind.
        let earlier = self.knows(pass).then(|| take_over(&folder, &mark)).transpose()?;
        let free = (1..=places).find_map(|n| try_lock(&self.places.join(n.to_string())).transpose());
        let Some(place) = free.transpose()? else { return Ok(None) };
        let own = earlier.map_or_else(|| take_over(&folder, &mark), Ok)?;
        self.forget_old(MAX_EMPTY);
        Ok(Some(Visit { folder, mark, _locks: [place, own] }))
    }

    /// Deletes old folders. Empty ones, which anyone can make by the thousand, push out only each other.
    fn forget_old(&self, most_empty: usize) {
        let with_age = |folder: PathBuf| {
            Some((folder.join(LATEST).metadata().ok()?.modified().ok()?.elapsed().ok()?, folder))
        };
        let entries = self.folders.read_dir().into_iter().flatten().flatten();
        let mut all: Vec<_> = entries.filter_map(|entry| with_age(entry.path())).collect();
        all.sort();
        let mut empties = 0;
        for (age, folder) in all {
            let is_empty = Files::in_folder(&folder).is_empty();
            empties += usize::from(is_empty);
            if (is_empty && empties > most_empty || age > KEEP_FOR)
                && let Ok(Some(_nobody_is_there)) = try_lock(&folder.join(LOCK))
            {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}

impl Visit {
    pub fn files(&self) -> Files {
        Files::in_folder(&self.folder)
    }

    /// Whether the same pass has come in again.
    pub fn is_replaced(&self) -> bool {
        fs::read_to_string(self.folder.join(LATEST)).is_ok_and(|latest| latest != self.mark)
    }
}

/// Ends any earlier visit by writing a new mark, and takes its lock. A visit may outlive its connection by a minute.
fn take_over(folder: &Path, mark: &str) -> io::Result<File> {
    os::create_private_dir(folder)?;
    fs::write(folder.join(LATEST), mark)?;
    let deadline = Instant::now() + TAKE_OVER_LIMIT;
    while Instant::now() < deadline {
        match try_lock(&folder.join(LOCK))? {
            Some(lock) => return Ok(lock),
            None => thread::sleep(Duration::from_millis(50)),
        }
    }
    Err(io::Error::other("an earlier visit with this pass has not ended"))
}

fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::create(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(why)) => Err(why),
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_pass_is_read_as_people_type_it_and_is_never_a_path() {
        for typed in ["KQ7M-2XBC-DF34", " kq7m 2xbc df34. ", "kq7m2xbcdf34", "../KQ7M/2XBC/DF34"] {
            assert_eq!(VisitorPass::parse(typed), Some(VisitorPass("KQ7M2XBCDF34".into())), "{typed}");
        }
        for typed in ["", "..", "KQ7M-2XBC-DF3", "KQ7M-2XBC-DF344", "KQ7M-2XBC-DFé"] {
            assert_eq!(VisitorPass::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn no_number_of_later_visits_deletes_what_a_visitor_has_saved() {
        let data = tempfile::tempdir().unwrap();
        let visitors = Visitors::open(data.path()).unwrap();
        let passes = [(); 4].map(|()| VisitorPass::draw());
        let [progress, record, seat, _nothing] =
            passes.each_ref().map(|pass| visitors.admit(pass, 4).unwrap().unwrap().files());
        progress.change_progress(progress::Progress::note_lesson).unwrap();
        record.save_record(&"KQ7M2X".parse().unwrap(), "", protocol::Seat::A, false).unwrap();
        let saved = serde_json::from_str(include_str!("format-1/seats/host.json")).unwrap();
        seat.new_seat().unwrap().write(&saved).unwrap();
        visitors.forget_old(0);
        assert_eq!(passes.each_ref().map(|pass| visitors.knows(pass)), [true, true, true, false]);
    }

    #[test]
    fn the_oldest_visitors_are_forgotten_unless_they_are_here() {
        let data = tempfile::tempdir().unwrap();
        let visitors = Visitors::open(data.path()).unwrap();
        let passes = [1, 2, 31, 40].map(|days| (VisitorPass::draw(), days));
        let [.., _still_here] = passes.each_ref().map(|(pass, _)| visitors.admit(pass, 4).unwrap().unwrap());
        for (pass, days) in &passes {
            let latest = File::create(visitors.folders.join(&pass.0).join(LATEST)).unwrap();
            latest.set_modified(SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60)).unwrap();
        }
        for (most, kept) in [(9, [true, true, false, true]), (1, [true, false, false, true])] {
            visitors.forget_old(most);
            assert_eq!(passes.each_ref().map(|(pass, _)| visitors.knows(pass)), kept);
        }
    }
}
