//! The line for a round, in progress or finished.

use super::values::{pack_name, read_game, read_pack, write_game};
use super::{Reader, Saved, Writer};
use crate::engine::hangman;
use crate::player::memo::{Mark, Memo};
use crate::player::round::{BullsCowsRound, HangmanRound, Kind, Moment, Origin, Round, Ticket};

const MAX_ID: usize = 64;

const ORIGINS: [(Origin, &str); 5] = [
    (Origin::Free, "free"),
    (Origin::Devious, "devious"),
    (Origin::Challenge, "challenge"),
    (Origin::List, "list"),
    (Origin::Practice, "practice"),
];

impl Saved for Round {
    fn write(&self, fields: &mut Writer) {
        fields.put(&self.kind().slug());
        write_ticket(self.ticket(), fields);
        match self {
            Self::BullsCows(round) => {
                write_game(&round.game, fields);
                fields.put(&memo_text(round.memo));
            }
            Self::Hangman(round) => write_hangman(round, fields),
        }
    }

    fn read(fields: &mut Reader<'_>) -> Option<Self> {
        let slug = fields.raw();
        let kind = Kind::ALL.into_iter().find(|kind| kind.slug() == slug)?;
        let ticket = read_ticket(fields)?;
        let mut round = match kind {
            Kind::BullsCows => {
                let (game, memo) = (read_game(fields)?, read_memo(fields.raw()));
                Self::BullsCows(BullsCowsRound { ticket, game, memo: fields.or_default(memo) })
            }
            Kind::Hangman => Self::Hangman(read_hangman(ticket, fields)?),
        };
        if round.ticket().ended.is_some() && round.outcome().is_none() {
            round.ticket_mut().ended = fields.or_default(None);
        }
        Some(round)
    }
}

fn write_ticket(ticket: &Ticket, fields: &mut Writer) {
    let origin = match ticket.origin {
        Origin::Daily { date, on_time } => format!("{} {date}", if on_time { "daily" } else { "archive" }),
        origin => ORIGINS.iter().filter(|(known, _)| *known == origin).map(|(_, name)| *name).collect(),
    };
    fields.put(&ticket.id).put(&origin).put_flag("helped", ticket.helped);
    fields.put(&ticket.ended.map(|end| format!("{} {}", end.date, end.epoch_millis)).unwrap_or_default());
}

fn read_ticket(fields: &mut Reader<'_>) -> Option<Ticket> {
    let id = read_id(fields)?;
    let name = fields.raw();
    let origin = match name.split_once(' ') {
        Some((when @ ("daily" | "archive"), date)) => {
            Origin::Daily { date: date.parse().ok()?, on_time: when == "daily" }
        }
        _ => ORIGINS.into_iter().find(|(_, known)| *known == name)?.0,
    };
    let helped = fields.flag("helped");
    let ended = match fields.raw() {
        "" => None,
        moment => fields.or_default(read_moment(moment).map(Some)),
    };
    Some(Ticket { id, origin, helped, ended })
}

/// Ids become parts of routes and storage keys, so they are kept plain.
pub(super) fn read_id(fields: &mut Reader<'_>) -> Option<String> {
    let id = fields.raw();
    let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (plain && (1..=MAX_ID).contains(&id.len())).then(|| id.to_owned())
}

fn read_moment(text: &str) -> Option<Moment> {
    let (date, millis) = text.split_once(' ')?;
    Some(Moment { date: date.parse().ok()?, epoch_millis: millis.parse().ok()? })
}

fn memo_text(memo: Memo) -> String {
    let symbol = |mark| match mark {
        None => '-',
        Some(Mark::Out) => 'x',
        Some(Mark::In) => 'o',
        Some(Mark::At(place)) => char::from(b'1' + place),
    };
    memo.0.into_iter().map(symbol).collect()
}

fn read_memo(text: &str) -> Option<Memo> {
    let mut memo = Memo::default();
    for (mark, symbol) in memo.0.iter_mut().zip(text.bytes()) {
        *mark = match symbol {
            b'x' => Some(Mark::Out),
            b'o' => Some(Mark::In),
            b'1'..=b'4' => Some(Mark::At(symbol - b'1')),
            _ => None,
        };
    }
    (memo_text(memo) == text).then_some(memo)
}

fn write_hangman(round: &HangmanRound, fields: &mut Writer) {
    let game = &round.game;
    fields.put(game.word()).put_all(game.tried()).put_flag("gave-up", game.given_up());
    fields.put(&round.pack.map(pack_name).unwrap_or_default()).put(&round.meaning).put(&round.clue);
}

fn read_hangman(ticket: Ticket, fields: &mut Reader<'_>) -> Option<HangmanRound> {
    let mut game = hangman::Game::new(fields.uncut()?);
    fields.each(&mut |letter| game.guess(letter.parse().ok()?).ok().map(drop));
    if fields.flag("gave-up") {
        game.give_up();
    }
    let pack = match fields.raw() {
        "" => None,
        name => fields.or_default(read_pack(name).map(Some)),
    };
    Some(HangmanRound { ticket, game, pack, meaning: fields.text(), clue: fields.text() })
}
