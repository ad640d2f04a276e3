//! The commands that only an organiser has.

use invite::ReturnPass;
use protocol::{Control, Standing};
use room::name::{shown, worded};
use words::say;

use super::TournamentLoop;
use crate::letters::bare;
use crate::session::{Job, Step, random_bytes};
use crate::text::{parse, typed};
use crate::tournament::Instruction::{self, AddSeconds, GiveBack, Plain, Remove, Rename};

impl TournamentLoop<'_> {
    pub(super) async fn organise(&mut self, word: &str, rest: &str) -> Result<(), String> {
        match word {
            "save" => self.save_results().await?,
            "key" => {
                let link = self.tournament.organiser_link().unwrap_or_default();
                self.console.say(say!("commands-key", link));
            }
            _ => {
                let (instruction, question) = self.instruction(word, rest)?;
                if question.is_empty() || self.console.is_sure(question).await {
                    self.tournament.organise(instruction);
                }
            }
        }
        Ok(())
    }

    /// The instruction that a line gives, and the sentences of any question to ask first.
    fn instruction(&self, word: &str, rest: &str) -> Result<(Instruction, Vec<String>), String> {
        Ok(match word {
            "start" => (Plain(Control::Start), vec![]),
            "pause" => (Plain(Control::Pause), vec![]),
            "resume" => (Plain(Control::Resume), vec![]),
            "close" => (Plain(Control::CloseDoor), vec![]),
            "open" => (Plain(Control::OpenDoor), vec![]),
            "rehearse" => (Plain(Control::Rehearse), vec![]),
            "add" => (AddSeconds(parse::minutes(rest)? * 60), vec![]),
            "dismiss" => (
                Plain(Control::SendAway),
                vec![say!("organiser-dismiss-cost"), say!("organiser-dismiss-question")],
            ),
            "end" => (Plain(Control::End), vec![say!("organiser-end-cost"), say!("organiser-end-question")]),
            "names" => (
                Plain(Control::MakeUpNames),
                vec![say!("organiser-names-cost"), say!("organiser-names-question")],
            ),
            "remove" => {
                let row = self.find(rest)?;
                let question = say!("organiser-remove-question", name = shown(&row.name));
                (Remove(row.player), vec![say!("organiser-remove-cost"), question])
            }
            "pass" => {
                let row = self.find(rest)?;
                let question = say!("organiser-give-back-question", name = shown(&row.name));
                (
                    GiveBack(row.player, ReturnPass::draw(random_bytes())),
                    vec![say!("moving-giving-back"), question],
                )
            }
            "rename" => {
                // A name may hold the word "to" itself.
                let ways = typed::around("to", rest);
                let best = ways.iter().map(|[old, new]| (self.find(old), new)).min_by_key(|it| it.0.is_err());
                let (row, name) = best.ok_or(say!("commands-rename-like"))?;
                (Rename(row?.player, room::name::parse(name)?), vec![])
            }
            _ => return Err(say!("commands-unknown")),
        })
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
