//! The Web Worker in which the coach thinks.

mod download;

use std::cell::RefCell;
use std::rc::Rc;

use guesswork::solver::{Coach, book};
use guesswork_coach_worker::{Request, answer};
use guesswork_worker::message::decode;
use guesswork_worker::scope::{reply, serve};
use wasm_bindgen_futures::spawn_local;

#[derive(Default)]
struct Desk {
    coach: Coach,
    /// The file that the coach has open. It closes a book when it is asked about other rules.
    book: Option<String>,
}

fn main() {
    let desk = Rc::new(RefCell::new(Desk::default()));
    serve(move |request| spawn_local(answer_with_book(desk.clone(), request.to_vec())));
}

/// Downloads the book for the request's rules first, unless it is open or compiled in.
async fn answer_with_book(desk: Rc<RefCell<Desk>>, request: Vec<u8>) {
    if let Some(rules) = decode(&request).as_ref().map(Request::rules) {
        let wanted = book::file_name(rules);
        let is_open = desk.borrow().book == wanted;
        if !is_open && let Some(name) = &wanted {
            let path = format!("books/{name}");
            match download::text(&path).await {
                Some(text) => desk.borrow_mut().coach.open_book(rules, &text),
                // The book only saves time where the coach can prove the same answer.
                None if book::is_provable(rules) => {}
                None => return download::report_failure(&path),
            }
        }
        desk.borrow_mut().book = wanted;
    }
    answer(&mut desk.borrow_mut().coach, &request, reply);
}
