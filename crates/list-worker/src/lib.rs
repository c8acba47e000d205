//! What the page and the list worker say to each other: one reply to each request, in order.

pub mod qr;
pub mod workbook;

use guesswork_import::roll::{self, Roll};
use guesswork_import::{Choices, Found, Proposal, Refusal, Refused, decode_text, read_file, read_text};
use guesswork_worker::message::encode;
use serde::{Deserialize, Serialize};

use crate::qr::QrCode;
use crate::workbook::Sheet;

pub type ReadResult = Result<Proposal, Refused>;

/// A job for the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Read the pasted text that follows.
    ReadText(Choices),
    /// Read the file that follows. Its kind is told from its bytes, not from its name.
    ReadFile(Choices),
    /// Draw a link's QR code as a PNG file.
    QrPicture(String),
    /// Give the text of the file that follows, whatever its encoding.
    DecodeText,
    /// Read the pasted roll that follows.
    ReadRollText,
    /// Read the roll's file that follows. It has the name of a sheet, or of the class whose sheet to look for.
    ReadRollFile(String),
    /// Write the encoded [`Sheet`]s that follow as an XLSX file.
    WriteWorkbook,
}

/// The worker's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Read(ReadResult),
    /// Nothing if the link is too long for a code.
    Picture(Option<Vec<u8>>),
    Text(String),
    NotUnderstood,
    Roll(Result<Roll, Refusal>),
    /// Nothing if it is larger than the format allows.
    Workbook(Option<Vec<u8>>),
}

impl Reply {
    /// Whether the worker can take another request. These two refusals may come from a trap.
    pub fn frees_worker(&self) -> bool {
        match self {
            Self::Read(Err(Refused { refusal, .. })) | Self::Roll(Err(refusal)) => {
                !matches!(refusal, Refusal::TooLargeUnpacked | Refusal::Damaged)
            }
            Self::NotUnderstood => false,
            _ => true,
        }
    }
}

impl Request {
    /// Megabytes are copied whole: serde would take them one byte at a time, on the page's thread.
    pub fn followed_by(&self, bytes: &[u8]) -> Vec<u8> {
        [&encode(self), bytes].concat()
    }
}

/// The worker's whole job: the bytes of a [`Reply`] to the bytes of a [`Request`].
pub fn answer(request: &[u8]) -> Vec<u8> {
    let Ok((request, bytes)) = postcard::take_from_bytes(request) else {
        return encode(&Reply::NotUnderstood);
    };
    let reply = match request {
        Request::ReadText(choices) => Reply::Read(read_text(&String::from_utf8_lossy(bytes), &choices)),
        Request::ReadFile(choices) => Reply::Read(read_file(bytes, &choices)),
        Request::QrPicture(link) => Reply::Picture(QrCode::new(&link).and_then(|code| code.to_png())),
        Request::DecodeText => Reply::Text(decode_text(bytes, None).text.into_owned()),
        Request::ReadRollText => Reply::Roll(roll::read_text(&String::from_utf8_lossy(bytes))),
        Request::ReadRollFile(wanted) => Reply::Roll(roll::read_file(bytes, &wanted)),
        Request::WriteWorkbook => match postcard::from_bytes::<Vec<Sheet>>(bytes) {
            Ok(sheets) => Reply::Workbook(workbook::write(&sheets)),
            Err(_) => Reply::NotUnderstood,
        },
    };
    encode(&reply)
}

/// The bytes of the [`Reply`] to a request that could not be finished.
pub fn refuse(request: &[u8], refusal: Refusal) -> Vec<u8> {
    let reply = match postcard::take_from_bytes(request) {
        Ok((Request::ReadText(_) | Request::ReadFile(_), _)) => {
            Reply::Read(Err(Refused { refusal, found: Found::default() }))
        }
        Ok((Request::ReadRollText | Request::ReadRollFile(_), _)) => Reply::Roll(Err(refusal)),
        Ok((Request::WriteWorkbook, _)) => Reply::Workbook(None),
        _ => Reply::NotUnderstood,
    };
    encode(&reply)
}
