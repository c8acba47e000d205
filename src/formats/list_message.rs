//! What the page and the list worker say to each other: one reply to each request, in order.

use serde::{Deserialize, Serialize};

use super::qr::QrCode;
use super::word_list::{Preview, Refusal};
use crate::engine::hangman::Entry;

/// A job for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Read pasted text.
    ReadText(String),
    /// Read a file's bytes. Its kind is told from them, not from its name.
    ReadFile(Vec<u8>),
    /// Write entries as a CSV file.
    Csv(Vec<Entry>),
    /// Draw a whole link as a QR code.
    Qr(String),
}

/// The worker's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// To [`Request::ReadText`] and [`Request::ReadFile`].
    Read(Result<Preview, Refusal>),
    /// To [`Request::Csv`]: the file's bytes.
    Csv(Vec<u8>),
    /// To [`Request::Qr`]: nothing if the link is too long for a code.
    Qr(Option<QrCode>),
    /// To bytes that are not a request.
    NotUnderstood,
}

/// The worker's whole job: the bytes of a [`Reply`] to the bytes of a [`Request`].
#[cfg(feature = "importer")]
pub fn answer(request: &[u8], decoder: super::word_list::Decoder) -> Vec<u8> {
    use super::{message, word_list};

    message::encode(&match message::decode(request) {
        Some(Request::ReadText(text)) => Reply::Read(word_list::read_text(&text)),
        Some(Request::ReadFile(bytes)) => Reply::Read(word_list::read_file_with(&bytes, decoder)),
        Some(Request::Csv(entries)) => Reply::Csv(word_list::to_csv(&entries)),
        Some(Request::Qr(link)) => Reply::Qr(QrCode::new(&link)),
        None => Reply::NotUnderstood,
    })
}
