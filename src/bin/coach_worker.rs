//! The Web Worker in which the coach thinks.

use guesswork::formats::coach_message::answer;
use guesswork::inside_worker::{reply, serve};
use guesswork::solver::Coach;

fn main() {
    let mut coach = Coach::new();
    serve(move |request| answer(&mut coach, request, reply));
}
