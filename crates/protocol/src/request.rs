use wire::wire;

use crate::{
    Bytes32, CreateTournament, Direction, Enter, Follow, Game, Number, Offer, Opponent, Order, Organise,
    Phrase, Refusal, RoomCode, Rules, Square, Strength, Terms,
};

/// What a client sends. `after` is the `seq` of the last event that it has seen.
#[wire]
#[serde(tag = "type")]
pub enum Request {
    Hello(Hello),
    Ping,
    Create(Create),
    Join(Join),
    Watch {
        room: String,
    },
    Resume {
        room: String,
        token: String,
    },
    Agree {
        terms: Offer,
        salt: Option<String>,
        after: Option<Number>,
    },
    Roll {
        after: Number,
    },
    Move {
        after: Number,
        direction: Direction,
    },
    Launch {
        after: Number,
        target: [Number; 2],
    },
    Guess {
        after: Number,
        code: Vec<Number>,
    },
    Resign,
    Claim,
    Leave,
    /// Asks for the record of the room that the connection is in.
    Record,
    Rooms {
        /// A `next_page` that the server gave; the first page if absent.
        page: Option<String>,
    },
    QuickMatch {
        pledge: Option<String>,
    },
    /// A quick match under a rule set of the client's choice.
    Seek(Seek),
    /// Asks for the best order, in a game against the computer.
    Hint {
        after: Number,
    },
    Rematch {
        pledge: Option<String>,
    },
    WithdrawRematch,
    /// Asks, as a spectator, for the odds so far and from now on.
    Odds,
    /// Moves a host whose salt is spent to a new room, to which the same invite leads.
    Reopen {
        pledge: Option<String>,
    },
    Say {
        phrase: Phrase,
    },
    /// Says that this player has begun or left the lesson, while the terms are being agreed.
    Lesson {
        taking: bool,
    },
    CreateTournament(CreateTournament),
    Enter(Enter),
    Follow(Follow),
    /// Asks the tournament that the connection has entered for a game.
    Ready {
        pledge: Option<String>,
    },
    /// Takes `ready` back.
    Unready,
    Organise(Box<Organise>),
}

impl Request {
    pub fn order(after: u64, order: Order) -> Self {
        let after = after.into();
        match order {
            Order::Sail(direction) => Self::Move { after, direction },
            Order::Launch(Square(row, column)) => Self::Launch { after, target: [row, column].map(number) },
        }
    }

    pub fn guess(after: u64, code: &[u8]) -> Self {
        Self::Guess { after: after.into(), code: code.iter().copied().map(number).collect() }
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        // serde would also take a request's fields as an array.
        if !text.trim_start().starts_with('{') {
            return Err(Refusal::bad_message("A request is one JSON object."));
        }
        serde_json::from_str(text)
            .map_err(|error| Refusal::bad_message(format!("That is not a request: {error}.")))
    }

    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}

fn number(value: u8) -> Number {
    u64::from(value).into()
}

#[wire]
pub struct Hello {
    pub protocol: Number,
    pub name: String,
    /// The rule sets that the client knows; classic if absent.
    pub rules: Option<Vec<Rules>>,
    /// The features that the client knows. If this is present, even empty, `supports` comes before `welcome`.
    pub features: Option<Vec<String>>,
}

impl Hello {
    pub fn new(name: impl Into<String>) -> Self {
        Self { protocol: crate::VERSION.into(), name: name.into(), rules: None, features: None }
    }
}

#[wire]
pub struct Create {
    pub game: Game,
    pub terms: Offer,
    pub pledge: Option<String>,
    pub listed: Option<bool>,
    pub opponent: Option<Opponent>,
    /// The computer's strength.
    pub strength: Option<Strength>,
    /// The id of one of the named captains, who then plays in place of a `strength`.
    pub captain: Option<String>,
    /// `false` has the computer act at once, for a bot.
    pub pauses: Option<bool>,
    /// The name of the second player at one keyboard.
    pub friend: Option<String>,
}

impl Create {
    pub fn new(terms: Terms, pledge: Option<Bytes32>) -> Self {
        let game = terms.game();
        let pledge = pledge.map(String::from);
        Self {
            game,
            terms: terms.into(),
            pledge,
            listed: None,
            opponent: None,
            strength: None,
            captain: None,
            pauses: None,
            friend: None,
        }
    }
}

#[wire]
pub struct Join {
    pub room: String,
    pub pledge: Option<String>,
    /// The guest's own token, which makes the same `join` sent again a `resume`.
    pub token: Option<String>,
}

impl Join {
    pub fn new(room: &RoomCode, pledge: Option<Bytes32>, token: Option<Bytes32>) -> Self {
        Self { room: room.to_string(), pledge: pledge.map(String::from), token: token.map(String::from) }
    }
}

#[wire]
pub struct Seek {
    pub rules: Rules,
    pub pledge: Option<String>,
}

impl Seek {
    pub fn new(rules: Rules, pledge: Option<Bytes32>) -> Self {
        Self { rules, pledge: pledge.map(String::from) }
    }
}
