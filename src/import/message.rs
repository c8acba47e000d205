//! What the page and the list worker say to each other: one reply to each request, in order.

use serde::{Deserialize, Serialize};

use super::proposal::{Choices, Proposal, Refused};
use crate::engine::hangman::Entry;
use crate::formats::message::encode;
use crate::formats::qr::QrCode;

pub type ReadResult = Result<Proposal, Refused>;

/// A job for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Read the pasted text that follows.
    ReadText(Choices),
    /// Read the file that follows. Its kind is told from its bytes, not from its name.
    ReadFile(Choices),
    /// Write entries as a CSV file.
    Csv(Vec<Entry>),
    /// Draw a whole link as a QR code.
    Qr(String),
}

/// The worker's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Read(ReadResult),
    Csv(Vec<u8>),
    /// Nothing if the link is too long for a code.
    Qr(Option<QrCode>),
    NotUnderstood,
}

impl Request {
    /// Megabytes are copied whole: serde would take them one byte at a time, on the page's thread.
    pub fn followed_by(&self, bytes: &[u8]) -> Vec<u8> {
        [&encode(self), bytes].concat()
    }
}

/// The worker's whole job: the bytes of a [`Reply`] to the bytes of a [`Request`].
#[cfg(feature = "importer")]
pub fn answer(request: &[u8]) -> Vec<u8> {
    encode(&match postcard::take_from_bytes(request) {
        Ok((Request::ReadText(choices), text)) => {
            Reply::Read(super::read_text(&String::from_utf8_lossy(text), &choices))
        }
        Ok((Request::ReadFile(choices), bytes)) => Reply::Read(super::read_file(bytes, &choices)),
        Ok((Request::Csv(entries), _)) => Reply::Csv(crate::formats::word_list::to_csv(&entries)),
        Ok((Request::Qr(link), _)) => Reply::Qr(QrCode::new(&link)),
        Err(_) => Reply::NotUnderstood,
    })
}
