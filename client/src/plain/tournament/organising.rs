//! The commands that only an organiser has.

use invite::ReturnPass;
use protocol::{Control, Standing};
use room::name::{shown, worded};
use words::say;

use super::TournamentLoop;
use crate::letters::bare;
use crate::session::{Job, Step, random_bytes};
use crate::text::{parse, typed};
use crate::tournament::Instruction;

impl TournamentLoop<'_> {
    pub(super) async fn organise(&mut self, word: &str, rest: &str) -> Result<(), String> {
        let instruction = match word {
            "save" => return self.save_results().await,
            "key" => {
                self.console
                    .say(say!("commands-key", link = self.tournament.organiser_link().unwrap_or_default()));
                return Ok(());
            }
            "add" => Instruction::AddSeconds(parse::minutes(rest)? * 60),
            "remove" => Instruction::Remove(self.find(rest)?.player),
            "pass" => Instruction::GiveBack(self.find(rest)?.player, ReturnPass::draw(random_bytes())),
            "rename" => {
                // A name may hold the word "to" itself.
                let ways = typed::around("to", rest);
                let best = ways.iter().map(|[old, new]| (self.find(old), new)).min_by_key(|it| it.0.is_err());
                let (row, name) = best.ok_or(say!("commands-rename-like"))?;
                Instruction::Rename(row?.player, room::name::parse(name)?)
            }
            _ => Instruction::Plain(match word {
                "start" => Control::Start,
                "pause" => Control::Pause,
                "resume" => Control::Resume,
                "close" => Control::CloseDoor,
                "open" => Control::OpenDoor,
                "rehearse" => Control::Rehearse,
                "dismiss" => Control::SendAway,
                "end" => Control::End,
                "names" => Control::MakeUpNames,
                _ => return Err(say!("commands-unknown")),
            }),
        };
        let name = self.find(rest).map(|row| shown(&row.name));
        let question = match word {
            "dismiss" => vec![say!("organiser-dismiss-cost"), say!("organiser-dismiss-question")],
            "end" => vec![say!("organiser-end-cost"), say!("organiser-end-question")],
            "names" => vec![say!("organiser-names-cost"), say!("organiser-names-question")],
            "remove" => vec![say!("organiser-remove-cost"), say!("organiser-remove-question", name = name?)],
            "pass" => vec![say!("moving-giving-back"), say!("organiser-give-back-question", name = name?)],
            _ => Vec::new(),
        };
        if question.is_empty() || self.console.is_sure(question).await {
            self.tournament.organise(instruction);
        }
        Ok(())
    }

    /// Finds a player by their present name, or else by the one that they gave. A made-up name may be in English, and
    /// accents may be left out if that leaves no doubt.
    fn find(&self, typed: &str) -> Result<&Standing, String> {
        let rows = || self.tournament.players().iter();
        let is_typed = |name| {
            [shown(name), worded(name).english()].iter().any(|it| it.to_lowercase() == typed.to_lowercase())
        };
        let alike = Vec::from_iter(rows().filter(|row| bare(&shown(&row.name)) == bare(typed)));
        let found =
            rows().find(|row| shown(&row.name) == typed).or_else(|| rows().find(|row| is_typed(&row.name)));
        let found = found.or_else(|| rows().find(|row| row.entered_as.as_ref().is_some_and(is_typed)));
        let found = if let [only] = alike[..] { found.or(Some(only)) } else { found };
        found.ok_or(say!("commands-no-such-player"))
    }

    async fn save_results(&mut self) -> Result<(), String> {
        let Self { tournament, profile, console, .. } = self;
        let (invite, token) =
            tournament.direct_invite().zip(tournament.token()).ok_or(say!("commands-no-results"))?;
        let job = Job::SaveResults(invite, token, profile.files.downloads.clone());
        if let Some(Step::ResultsSaved(words)) =
            console.run(job, profile).await.map_err(|why| format!("{why:#}"))?
        {
            tournament.note_results_saved();
            console.say(words);
        }
        Ok(())
    }
}
