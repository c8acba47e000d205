//! The Web Worker that reads lists, writes CSV files and draws QR codes.

use guesswork::formats::list_message::answer;
use guesswork::inside_worker::{reply, serve};
use web_sys::TextDecoder;

fn main() {
    serve(|request| reply(&answer(request, decode)));
}

fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok()
}
