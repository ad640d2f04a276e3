//! Saves all that an organiser keeps of a tournament, so that none of it needs the server afterwards.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use invite::{Address, Invite};
use link::Trust;
use protocol::{Bytes32, Results, printable};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout};
use words::{say, sentences};

/// The server reviews for 40 s at most before it answers.
const ANSWER_LIMIT: Duration = Duration::from_secs(60);
/// The time after which no more records are asked for.
const RECORDS_LIMIT: Duration = Duration::from_secs(30);

/// Saves the sheet, the workbook and the records, and says where they are. If any is missing that is an error, since
/// the organiser's token is forgotten once all is saved.
pub async fn save(invite: &Invite, token: Bytes32, folder: &Path, trust: &Trust) -> anyhow::Result<String> {
    let Invite { address, code } = invite;
    let body = fetch(address, trust, &format!("/tournaments/{code}/results"), None).await?;
    let results: Results = serde_json::from_slice(&body).ok().context(say!("results-not-sent"))?;
    let sheet = tournament::sheet::csv(&results, &format!("{}/", address.url("http")));
    let sheet_path = folder.join(format!("results-{code}.csv"));
    write(sheet_path.clone(), sheet.into()).await?;
    let sheet = sheet_path.display().to_string();

    let path = format!("/tournaments/{code}/report.xlsx");
    let workbook = fetch(address, trust, &path, Some(&token.to_string())).await;
    let workbook = workbook
        .map_err(|why| anyhow!(say!("results-without-report", sheet = &sheet, why = why.to_string())))?;
    let report = format!("report-{code}.xlsx");
    write(folder.join(&report), workbook).await?;
    let words = say!("results-saved", sheet, report);

    let rooms = BTreeSet::from_iter(results.games.iter().flatten().map(|game| &game.room));
    if rooms.is_empty() {
        return Ok(words);
    }
    let games = format!("games-{code}");
    let stop_at = Instant::now() + RECORDS_LIMIT;
    let mut missing = 0;
    for room in rooms {
        let path = folder.join(&games).join(format!("{room}.jsonl"));
        if Instant::now() < stop_at
            && let Ok(record) = fetch(address, trust, &format!("/rooms/{room}/record"), None).await
        {
            write(path, record).await?;
        } else if !path.exists() {
            missing += 1;
        }
    }
    ensure!(missing == 0, sentences([words, say!("results-lack-records", folder = games, missing)]));
    Ok(sentences([words, say!("results-records", folder = games)]).into())
}

async fn fetch(address: &Address, trust: &Trust, path: &str, body: Option<&str>) -> anyhow::Result<Vec<u8>> {
    let answer = timeout(ANSWER_LIMIT, link::fetch(address, trust, path, body)).await;
    let answer = answer.ok().context(say!("results-no-answer"))??;
    let why = || printable(String::from_utf8_lossy(&answer.body).lines().next().unwrap_or_default());
    ensure!(answer.is_ok, "{:.200}", why());
    Ok(answer.body)
}

async fn write(path: PathBuf, bytes: Vec<u8>) -> anyhow::Result<()> {
    let file = path.display().to_string();
    let write = move || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&path, bytes))
    };
    spawn_blocking(write).await?.map_err(|why| anyhow!(say!("results-not-written", file, why)))
}
