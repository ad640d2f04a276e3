//! A bot's program, which thinks in another task so that its connection is served meanwhile.

use bots::{Fault, Program, Question};
use protocol::RoomCode;
use room::{Act, Room};
use tokio::task::JoinSet;

use super::Bot;

/// A room, and the number of its last event.
type AskedAt = (RoomCode, u64);

pub struct Thinker {
    /// `None` while it thinks.
    program: Option<Program>,
    thinking: JoinSet<(Program, AskedAt, Question, Result<Act, Fault>)>,
    /// The latest answer. It is kept, since a lost connection may mean sending it again.
    answer: Option<(AskedAt, Act)>,
}

impl Thinker {
    pub fn start(bot: &Bot) -> Result<Self, Fault> {
        let mut program = Program::new(bot.command.clone(), bot.limit);
        program.start()?;
        Ok(Self { program: Some(program), thinking: JoinSet::new(), answer: None })
    }

    /// The act for this very position, if the bot has given one. Otherwise it is asked, as soon as it is free.
    pub fn act_in(&mut self, room: &Room) -> Option<Act> {
        let position = (room.room.clone(), room.seq);
        if let Some((_, act)) = self.answer.as_ref().filter(|(answered, _)| *answered == position) {
            return Some(act.clone());
        }
        let question = Question::of(room, rand::random())?;
        let mut program = self.program.take()?;
        self.thinking.spawn(async move {
            let answer = program.ask(&question).await;
            (program, position, question, answer)
        });
        None
    }

    /// Waits for an answer, or for ever if none was asked for. A fault makes that answer a resignation.
    pub async fn think(&mut self, bot: &Bot) {
        let Some(Ok((mut program, position, question, answer))) = self.thinking.join_next().await else {
            return std::future::pending().await;
        };
        let log = program.take_log();
        match &answer {
            Ok(_) => bot.note(log),
            Err(fault) => bot.note_fault(fault, &question, &log),
        }
        self.answer = Some((position, answer.unwrap_or(Act::Resign)));
        self.program = Some(program);
    }

    pub async fn stop(mut self, bot: &Bot) {
        if let Some(program) = &mut self.program {
            program.stop().await;
            bot.note(program.take_log());
        }
    }
}
