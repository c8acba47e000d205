//! Asking a Web Worker a question. Changing the question, or leaving, stops the work on the old one.

use std::cell::RefCell;
use std::rc::Rc;
use std::thread::LocalKey;

use guesswork_coach_worker as coach;
use guesswork_list_worker as lists;
use guesswork_worker::message::{decode, encode};
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::callbacks::{Counter, use_counter, use_rerender};
use super::effects::use_layout_effect;
use crate::platform::worker::Worker;

type Idle = LocalKey<RefCell<Option<Worker>>>;

thread_local! {
    // A worker that has finished is kept for the next question, with all that it has learnt.
    static IDLE_COACH: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static IDLE_LIST_WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

pub struct Answer<R> {
    /// The latest reply to this question.
    pub reply: Option<Rc<R>>,
    /// Present when the worker has failed.
    pub retry: Option<Callback<()>>,
}

#[hook]
pub fn use_coach(request: Option<coach::Request>) -> Answer<coach::Reply> {
    use_coach_replies(request, Callback::noop())
}

/// As [`use_coach`], and `on_reply` hears each reply as it arrives. It is the callback of the render that
/// first gave `request`.
#[hook]
pub fn use_coach_replies(
    request: Option<coach::Request>,
    on_reply: Callback<Rc<coach::Reply>>,
) -> Answer<coach::Reply> {
    let program = Program { name: "coach_worker", idle: &IDLE_COACH, is_last: coach::Reply::is_last };
    use_worker(program, request.map(|request| encode(&request).into()), on_reply)
}

/// `request` is an encoded [`lists::Request`], which may be too large to encode at each render.
#[hook]
pub fn use_list_worker(request: Option<Rc<[u8]>>) -> Answer<lists::Reply> {
    use_list_worker_replies(request, Callback::noop())
}

/// As [`use_list_worker`], and `on_reply` hears the reply as it arrives.
#[hook]
pub fn use_list_worker_replies(
    request: Option<Rc<[u8]>>,
    on_reply: Callback<Rc<lists::Reply>>,
) -> Answer<lists::Reply> {
    let program =
        Program { name: "list_worker", idle: &IDLE_LIST_WORKER, is_last: lists::Reply::frees_worker };
    use_worker(program, request, on_reply)
}

/// What a worker runs.
struct Program<R> {
    name: &'static str,
    idle: &'static Idle,
    /// Whether a reply is the last to its question, and leaves the worker fit for another.
    is_last: fn(&R) -> bool,
}

#[derive(Clone, PartialEq)]
struct Question {
    request: Option<Rc<[u8]>>,
    /// How many times the player has asked to try again.
    tries: usize,
}

enum Heard<R> {
    Nothing,
    Reply(Rc<R>),
    Failure,
}

#[hook]
fn use_worker<R>(program: Program<R>, request: Option<Rc<[u8]>>, on_reply: Callback<Rc<R>>) -> Answer<R>
where
    R: DeserializeOwned + 'static,
{
    let Counter { count: tries, increment: retry } = use_counter();
    let rerender = use_rerender();
    let question = Question { request: request.clone(), tries };
    let heard = use_memo(question.clone(), |_| RefCell::new(Heard::Nothing));

    let hear = {
        let heard = heard.clone();
        move |reply: Option<Rc<R>>| {
            heard.replace(reply.clone().map_or(Heard::Failure, Heard::Reply));
            if let Some(reply) = reply {
                on_reply.emit(reply);
            }
            rerender.emit(());
        }
    };
    use_layout_effect(question, move || request.map(|request| Job::start(program, &request, hear)));

    match &*heard.borrow() {
        Heard::Nothing => Answer { reply: None, retry: None },
        Heard::Reply(reply) => Answer { reply: Some(reply.clone()), retry: None },
        Heard::Failure => Answer { reply: None, retry: Some(retry) },
    }
}

/// The work on one question. Dropping it stops a worker that has not finished.
struct Job {
    /// Empty after the last reply, when the worker is free for any other component's question.
    _worker: Rc<RefCell<Option<Worker>>>,
}

impl Job {
    /// `hear` is given each reply, or `None` if the worker fails.
    fn start<R>(program: Program<R>, request: &[u8], hear: impl Fn(Option<Rc<R>>) + 'static) -> Self
    where
        R: DeserializeOwned + 'static,
    {
        let Program { name, idle, is_last } = program;
        let worker = Rc::new(RefCell::new(idle.take().or_else(|| Worker::start(name))));
        let busy = Rc::downgrade(&worker);
        let listener = move |bytes: Option<Vec<u8>>| {
            let reply = bytes.and_then(|bytes| decode::<R>(&bytes));
            if reply.as_ref().is_some_and(is_last)
                && let Some(busy) = busy.upgrade()
            {
                idle.set(busy.take());
            }
            hear(reply.map(Rc::new));
        };
        match &*worker.borrow() {
            Some(worker) => worker.ask(request, Rc::new(listener)),
            None => listener(None),
        }
        Self { _worker: worker }
    }
}
