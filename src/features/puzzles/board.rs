//! One puzzle's board: its rows, the reasoning so far, and the keys to answer with.

use std::rc::Rc;

use guesswork::engine::Outcome;
use guesswork::engine::bulls_cows::Rules;
use guesswork::solver::puzzle::{Grade, Puzzle, Step};
use yew::prelude::*;

use super::attempt::{FirstAnswer, PuzzleAttempt};
use super::state::{Action, Refusal, State};
use super::status::{solved_lines, why_wrong};
use super::walkthrough::{Tap, Walkthrough};
use crate::game_kind::Kind;
use crate::games::bulls_cows::{CodeField, NotationTip, TurnList, help, legend, options_button, sentence};
use crate::games::toolbar::hint_key_line;
use crate::games::{Cue, Next, ReplayDialog, now, react_to};
use crate::i18n::Lang;
use crate::links::puzzle_name::{self, PuzzleName};
use crate::platform::{location, page};
use crate::routes::Route;
use crate::settings::Notation;
use crate::widgets::hooks::{dispatch_action, go_to, set_to, use_layout_effect, use_preferences};
use crate::widgets::{
    Icon, ShareButton, SheetButton, Tone, hint_button, keep_focus, labelled_button, status,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    pub next: Next,
    pub on_next: Callback<()>,
    /// A line above the board.
    #[prop_or_default]
    pub banner: Html,
    /// What the grade's button opens, if the grade can be changed here.
    #[prop_or_default]
    pub chooser: Option<Html>,
    /// A line to show once the puzzle is solved.
    #[prop_or_default]
    pub note: Html,
}

/// Give it a new key for each puzzle.
#[function_component]
pub fn PuzzleBoard(props: &Props) -> Html {
    let preferences = use_preferences();
    let state = &props.state;
    let explained = use_memo((), |()| Explained::new(state.puzzle_name()?));
    let is_reviewing = use_state(|| false);
    let tap = use_state(|| None::<Tap>);
    let hints = state.attempt.as_ref().map(|attempt| attempt.hints);
    use_layout_effect((hints, *is_reviewing, *tap), || page::bring_into_view(".steps [aria-current]"));

    let Some(attempt) = &state.attempt else { return Html::default() };
    let Some(Explained { puzzle, grade, steps }) = explained.as_ref() else { return Html::default() };
    let mut walkthrough =
        if *is_reviewing { Walkthrough::whole(steps) } else { Walkthrough::of_hints(steps, attempt) };
    if let Some(tap) = *tap {
        walkthrough.select(tap);
    }
    let view = View {
        t: preferences.lang,
        notation: preferences.settings.notation,
        props,
        attempt,
        puzzle,
        grade: *grade,
        total_steps: steps.len(),
        walkthrough,
    };
    let on_review = if *is_reviewing { None } else { Some(set_to(&is_reviewing, true)) };
    let on_tap = tap.setter().to_callback().reform(Some);
    let cue = if attempt.finished { Cue::Ended(Outcome::Won) } else { Cue::Refusal };

    html! {
        <div class="board puzzle" data-testid="board" data-game={Kind::BullsCows.slug()}
            data-outcome={attempt.finished.then_some("won")} style={format!("--rows:{}", puzzle.turns().len())}>
            <div class="board-view">
                { props.banner.clone() }
                { view.toolbar(options_button(&preferences)) }
                <p class="variant">{ view.title() }</p>
                { view.rows() }
                { legend(&preferences, puzzle.rules()) }
                { view.step_list(on_tap) }
            </div>
            <div class="board-controls">
                { status(view.status_lines()) }
                if attempt.finished {
                    { view.ending(on_review) }
                } else {
                    <NotationTip verdicts={puzzle.turns().len()} />
                    { view.answer_field() }
                }
            </div>
            { react_to(state.entered, Some(cue)) }
        </div>
    }
}

/// A puzzle with its reasoning, which is too slow to work out at every render.
struct Explained {
    puzzle: Puzzle,
    grade: Grade,
    steps: Vec<Step>,
}

impl Explained {
    fn new(name: &PuzzleName) -> Option<Self> {
        let puzzle = name.puzzle()?;
        let explanation = puzzle.explain();
        Some(Self { puzzle, grade: explanation.grade, steps: explanation.steps })
    }
}

/// What the pieces of the board are drawn from.
struct View<'a> {
    t: Lang,
    notation: Notation,
    props: &'a Props,
    attempt: &'a PuzzleAttempt,
    puzzle: &'a Puzzle,
    grade: Grade,
    total_steps: usize,
    walkthrough: Walkthrough<'a>,
}

impl View<'_> {
    fn toolbar(&self, options: Html) -> Html {
        let t = self.t;
        let on_hint = dispatch_action(&self.props.dispatch, Action::Hint { total_steps: self.total_steps });
        html! {
            <div class="toolbar">
                <SheetButton icon={Icon::Help} label={t.help()} title={t.puzzles()}>
                    <p>{ t.puzzle_help() }</p>
                    { help(t, self.puzzle.rules(), self.notation) }
                    { hint_key_line(t) }
                </SheetButton>
                if let Some(chooser) = self.props.chooser.clone() {
                    <SheetButton icon={Icon::Review} label={t.choose_grade()} title={t.choose_grade()}>
                        { chooser }
                    </SheetButton>
                }
                { options }
                if !self.attempt.finished {
                    <span style="display:contents" onmousedown={keep_focus()}>
                        { hint_button("tool", html! { <>{ Icon::Hint.view() }<span>{ t.hint() }</span></> }, on_hint) }
                    </span>
                }
                <ShareButton class="tool" label={t.share()} text={self.invitation()} />
                if self.props.chooser.is_some() {
                    <a class="tool" href={Route::PuzzlePaper.to_string()} aria-label={t.print_puzzles()}>
                        { Icon::Pencil.view() }{ t.print() }
                    </a>
                }
            </div>
        }
    }

    fn invitation(&self) -> String {
        let t = self.t;
        let route = match &self.attempt.name {
            PuzzleName::Daily(date) => Route::DailyPuzzle(Some(*date)),
            name => Route::LinkedPuzzle(puzzle_name::write(name)),
        };
        let link = location::absolute(&route.to_string());
        format!("{} · {} · {}\n{link}", t.app_name(), t.puzzles(), t.grade(self.grade))
    }

    fn title(&self) -> String {
        let t = self.t;
        let rules = self.puzzle.rules();
        let which = match self.attempt.name {
            PuzzleName::Numbered(_, number) => t.puzzle_number(number),
            PuzzleName::Daily(_) => t.grade_needs(self.grade).to_owned(),
            PuzzleName::Position(..) if rules == Rules::default() => t.from_a_game().to_owned(),
            PuzzleName::Position(..) => t.code_rules(rules),
        };
        format!("{} · {which}", t.grade(self.grade))
    }

    fn rows(&self) -> Html {
        let cited = match self.props.state.refusal {
            Some(Refusal::Wrong(answer)) => match self.puzzle.contradicted_by(answer) {
                Some(row) => vec![row],
                None => Vec::new(),
            },
            Some(Refusal::Malformed(_)) | None => self.walkthrough.cited_rows(),
        };
        html! {
            <TurnList rules={self.puzzle.rules()} turns={self.puzzle.turns().to_vec()} playing=false only_played=true
                memo={self.walkthrough.memo()} {cited} />
        }
    }

    fn step_list(&self, on_tap: Callback<Tap>) -> Html {
        let steps = self.walkthrough.steps;
        let item = |(index, step): (usize, &Step)| {
            let tap = Tap { index, steps_shown: steps.len() };
            let is_selected = self.walkthrough.selected == Some(index);
            // The style sheet has two levels of indentation.
            let indent = step.depth.min(2);
            html! {
                <li key={index} data-testid="step" data-depth={indent.to_string()}>
                    <button type="button" aria-current={is_selected.then_some("step")}
                        onclick={on_tap.reform(move |_| tap)}>
                        <span>{ sentence(self.puzzle.rules(), &self.t.step(self.puzzle, step, self.notation)) }</span>
                    </button>
                </li>
            }
        };
        html! {
            <ol class="steps" aria-live="polite" aria-label={self.t.reasoning()} onmousedown={keep_focus()}>
                { for steps.iter().enumerate().map(item) }
            </ol>
        }
    }

    fn status_lines(&self) -> Vec<Html> {
        let t = self.t;
        let state = &self.props.state;
        let verdict = self.attempt.verdict();
        if self.attempt.finished {
            return solved_lines(t, self.puzzle, verdict);
        }
        let rules = self.puzzle.rules();
        let refusal_line = |text: &str| Tone::Refusal.drawn_line(state.entered, text, sentence(rules, text));
        let line = match state.refusal {
            Some(Refusal::Malformed(error)) => refusal_line(&t.code_error(rules, error)),
            Some(Refusal::Wrong(answer)) => refusal_line(&why_wrong(t, self.notation, self.puzzle, answer)),
            None if self.walkthrough.is_supposing() => Tone::Prompt.line(t.only_supposed()),
            None if verdict == Some(FirstAnswer::Missed) => Tone::Prompt.line(t.finish_anyway()),
            None => Tone::Prompt.line(t.puzzle_task()),
        };
        vec![line]
    }

    fn answer_field(&self) -> Html {
        let dispatch = &self.props.dispatch;
        let secret = self.puzzle.secret();
        let grade = self.grade;
        let memo = self.walkthrough.memo();
        let on_draft = dispatch.reform(|_| Action::Edit);
        let on_enter = dispatch.reform(move |answer| Action::Answer { answer, secret, grade, now: now() });
        let on_memo = dispatch.reform(move |changed| Action::Memo { shown: memo, changed });
        html! { <CodeField rules={self.puzzle.rules()} {memo} {on_draft} {on_enter} {on_memo} /> }
    }

    /// `on_review` is `None` once the whole reasoning is on show.
    fn ending(&self, on_review: Option<Callback<()>>) -> Html {
        let t = self.t;
        html! {
            <ReplayDialog on_again={self.props.on_next.clone()} on_quit={go_to(Route::Selector)} next={self.props.next}>
                if let Some(on_review) = on_review {
                    <div class="afterwards">
                        { labelled_button("tool", Some("review-open"), Icon::Review.view(), t.show_reasoning(), on_review) }
                    </div>
                }
                { self.props.note.clone() }
            </ReplayDialog>
        }
    }
}
