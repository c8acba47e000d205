//! The state of a duel, from setting the secrets to its end.

use guesswork::engine::bulls_cows::{Code, CodeError, Duel, Game, Rules, Side};
use guesswork_storage::{Reducer, SavedReducer};

use super::computers_turn::ComputerMove;
use super::session::{Computer, DuelSession, DuelStage};
use crate::games::memo::Memo;

#[derive(Clone, Debug, Default)]
pub struct State {
    /// `None` until a secret is set.
    pub stage: Option<DuelStage>,
    /// A guess that was entered while the computer was still thinking. It is shown, and played next; any
    /// further one is refused.
    pub waiting: Option<Code>,
    /// Whether the last guess was refused because another is waiting.
    pub too_early: bool,
    pub refusal: Option<CodeError>,
    /// Counts things entered, so that the same message twice is announced twice.
    pub entered: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// One person's secret, as the game that the other side plays. Against the computer, the duel starts at once.
    SetSecret {
        game: Game,
        opponent: Opponent,
    },
    /// From whichever person is to guess.
    Guess(Result<Code, CodeError>),
    ComputerMoved(ComputerMove),
    /// The memo of whichever person is to guess.
    Memo(Memo),
    /// The field has been edited, which ends any refusal.
    Edit,
    Restart,
}

#[derive(Clone, Debug)]
pub enum Opponent {
    Friend,
    /// `game` has its secret.
    Computer {
        computer: Computer,
        game: Game,
    },
}

impl State {
    pub fn new(stage: Option<DuelStage>) -> Self {
        Self { stage, ..Self::default() }
    }

    pub fn session(&self) -> Option<&DuelSession> {
        match &self.stage {
            Some(DuelStage::Begun(session)) => Some(session),
            Some(DuelStage::OneSecretSet(_)) | None => None,
        }
    }

    /// The rules of the first secret, while the second is awaited.
    pub fn agreed_rules(&self) -> Option<Rules> {
        match &self.stage {
            Some(DuelStage::OneSecretSet(game)) => Some(game.rules()),
            Some(DuelStage::Begun(_)) | None => None,
        }
    }

    fn set_secret(&mut self, for_the_other: Game, opponent: Opponent) {
        let stage = match (&self.stage, opponent) {
            (None, Opponent::Computer { computer, game }) => {
                DuelStage::Begun(DuelSession::new(Duel::new(game, for_the_other), Some(computer)))
            }
            (None, Opponent::Friend) => DuelStage::OneSecretSet(for_the_other),
            (Some(DuelStage::OneSecretSet(for_the_second)), Opponent::Friend)
                if for_the_second.rules() == for_the_other.rules() =>
            {
                DuelStage::Begun(DuelSession::new(Duel::new(for_the_other, for_the_second.clone()), None))
            }
            // Another tab has moved the duel on.
            (Some(_), _) => return,
        };
        self.stage = Some(stage);
    }

    fn guess(&mut self, guess: Code) {
        let Some(DuelStage::Begun(session)) = &mut self.stage else { return };
        if !session.is_computers_turn() {
            play(&mut session.duel, guess);
        } else if self.waiting.is_none() {
            self.waiting = Some(guess);
        } else {
            self.too_early = true;
        }
    }

    fn set_memo(&mut self, memo: Memo) {
        if let Some(DuelStage::Begun(session)) = &mut self.stage
            && let Some(side) = session.at_the_keys()
        {
            session.set_memo(side, memo);
        }
    }

    fn computer_moved(&mut self, ComputerMove { turn, guess }: ComputerMove) {
        let Some(DuelStage::Begun(session)) = &mut self.stage else { return };
        if session.is_computers_turn() && session.guesses_of(Side::Second) == turn {
            play(&mut session.duel, guess);
            if let Some(waiting) = self.waiting.take() {
                play(&mut session.duel, waiting);
            }
        }
    }

    fn count_entry(&mut self, refusal: Option<CodeError>) {
        self.entered += 1;
        self.refusal = refusal;
    }
}

fn play(duel: &mut Duel, guess: Code) {
    // A guess is refused only when the duel is over, and then it no longer matters.
    let _ = duel.guess(guess);
}

impl Reducer for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.too_early = false;
        match action {
            Action::SetSecret { game, opponent } => {
                self.set_secret(game, opponent);
                self.count_entry(None);
            }
            Action::Guess(Ok(guess)) => {
                self.guess(guess);
                self.count_entry(None);
            }
            Action::Guess(Err(error)) => self.count_entry(Some(error)),
            Action::ComputerMoved(played) => {
                self.computer_moved(played);
                self.count_entry(None);
            }
            Action::Memo(memo) => self.set_memo(memo),
            Action::Edit => self.refusal = None,
            Action::Restart => *self = Self::default(),
        }
    }
}

impl SavedReducer for State {
    type Saved = DuelStage;

    fn saved(&self) -> Option<DuelStage> {
        self.stage.clone()
    }
}
