//! All that follows from one class's records: its weeks, its pupils, each homework's table and the term.

use std::cmp::Reverse;

use guesswork::engine::hangman::Entry;

use super::class_records::ClassRecords;
use super::grouping::group;
use super::name::Name;
use super::old_results::is_same_list_mended;
use super::records::{Assignment, Class, PupilResult, Sender, add_later_try};
use super::roll_call::{Roll, unanswered};
use super::tallies::WordTally;
use crate::features::homework::{Id, Mark, Mode, WordResult};
use crate::sorting::sort_by_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    pub class: Class,
    /// The earliest first. Everything here names a week by its place in this.
    pub weeks: Vec<Week>,
    /// Those who have handed anything in, in order of number.
    pub pupils: Vec<Pupil>,
}

/// One homework.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub assignment: Assignment,
    /// An old list may have been mended while it was out. The words of every version are in `assignment`.
    versions: Vec<Version>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Version {
    id: Id,
    /// Where each of its words is among the week's.
    places: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// As they gave it, or as the roll has it if they gave only a part.
    pub name: Name,
    /// At least one. The first is the one whose name the pupil goes by.
    pub senders: Vec<Sender>,
    /// What counts for each week, or `None` if it has not been handed in.
    pub results: Vec<Option<Attempt>>,
    /// All that their senders have handed in, the earliest first, for telling namesakes apart.
    pub attempts: Vec<Attempt>,
    /// The places of the lines of the roll that could be theirs.
    pub(super) roll_lines: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub week: usize,
    pub sender: Id,
    /// In Unix milliseconds. It is 0 if release 1.0.0 played it.
    pub finished: u64,
    pub mode: Mode,
    /// One for each of the week's entries. `None` for a word that an old list did not have at the time.
    pub words: Vec<Option<WordResult>>,
}

/// One homework's table.
pub struct Table<'a> {
    /// Those who have handed it in, in order of number.
    pub rows: Vec<Row<'a>>,
    /// Every word, the hardest first.
    pub words: Vec<WordTally<'a>>,
    /// The lines of the roll that nobody in `rows` answers to.
    pub missing: Vec<&'a Name>,
}

pub struct Row<'a> {
    pub pupil: &'a Pupil,
    pub attempt: &'a Attempt,
}

pub struct TermRow<'a> {
    pub name: &'a Name,
    /// `None` for one who is on the roll and has handed nothing in.
    pub pupil: Option<&'a Pupil>,
}

impl Gradebook {
    pub(super) fn new(records: ClassRecords) -> Self {
        let ClassRecords { class, assignments, senders, mut results } = records;
        let weeks = weeks(assignments);
        let roll = Roll::new(&class.roll);
        sort_by_key(&mut results, |result| (result.sender, result.homework));
        let attempts_of = |sender: &Sender| {
            let own = &results[results.partition_point(|result| result.sender < sender.id)..];
            let own = own.iter().take_while(|result| result.sender == sender.id);
            Vec::from_iter(own.filter_map(|result| Attempt::new(result, &weeks)))
        };
        let mut pupils = Vec::new();
        for senders in group(senders, &class.regroupings) {
            let attempts: Vec<Attempt> = senders.iter().flat_map(attempts_of).collect();
            if !attempts.is_empty() {
                pupils.push(Pupil::new(senders, attempts, weeks.len(), &roll));
            }
        }
        complete_names(&mut pupils, &class.roll);
        sort_by_key(&mut pupils, |pupil| (pupil.name.order(), pupil.attempts[0].finished, pupil.id()));
        Self { class, weeks, pupils }
    }

    pub fn week_of(&self, homework: Id) -> Option<usize> {
        self.weeks.iter().position(|week| week.ids().any(|id| id == homework))
    }

    /// The week that was last added to, or else the latest. `None` if there is only a roll.
    pub fn current_week(&self) -> Option<usize> {
        let last_added_to = self.class.added_to.and_then(|homework| self.week_of(homework));
        last_added_to.or(self.weeks.len().checked_sub(1))
    }

    /// By the id of any of their senders, so that an address still leads to them after a join.
    pub fn pupil(&self, id: Id) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.senders.iter().any(|sender| sender.id == id))
    }

    /// Whether the class has a roll, and no line of it can be this pupil's.
    pub fn is_off_roll(&self, pupil: &Pupil) -> bool {
        !self.class.roll.is_empty() && pupil.roll_lines.is_empty()
    }

    pub fn table(&self, week: usize) -> Table<'_> {
        Table { rows: self.rows(week), words: self.words_of(week), missing: self.missing(week) }
    }

    pub fn rows(&self, week: usize) -> Vec<Row<'_>> {
        self.pupils
            .iter()
            .filter_map(|pupil| Some(Row { pupil, attempt: pupil.results[week].as_ref()? }))
            .collect()
    }

    /// The lines of the roll that nobody who has handed this week in answers to.
    pub fn missing(&self, week: usize) -> Vec<&Name> {
        let handed_in = Vec::from_iter(self.rows(week).iter().map(|row| &row.pupil.roll_lines[..]));
        unanswered(&self.class.roll, &handed_in)
    }

    /// Every pupil, and every line of the roll that none of them answers to, in order of number.
    pub fn term(&self) -> Vec<TermRow<'_>> {
        let everyone = Vec::from_iter(self.pupils.iter().map(|pupil| &pupil.roll_lines[..]));
        let mut rows =
            Vec::from_iter(self.pupils.iter().map(|pupil| TermRow { name: &pupil.name, pupil: Some(pupil) }));
        rows.extend(
            unanswered(&self.class.roll, &everyone).into_iter().map(|name| TermRow { name, pupil: None }),
        );
        sort_by_key(&mut rows, |row| row.name.order());
        rows
    }
}

/// Gives `4` and `나도윤` the rest of their lines of the roll, unless a line could be another pupil's.
fn complete_names(pupils: &mut [Pupil], roll: &[Name]) {
    let claimed = Vec::from_iter(pupils.iter().flat_map(|pupil| pupil.roll_lines.clone()));
    for Pupil { name, roll_lines, .. } in pupils {
        if let [line] = roll_lines[..]
            && claimed.iter().filter(|&&other| other == line).count() == 1
            && !name.is_whole()
            && roll[line].is_whole()
        {
            name.clone_from(&roll[line]);
        }
    }
}

pub(super) fn weeks(mut assignments: Vec<Assignment>) -> Vec<Week> {
    sort_by_key(&mut assignments, |assignment| (assignment.set, assignment.id));
    let mut weeks: Vec<Week> = Vec::new();
    for assignment in assignments {
        match weeks.iter_mut().find(|week| is_same_list_mended(&week.assignment, &assignment)) {
            Some(week) => week.add_version(assignment),
            None => {
                let version = Version { id: assignment.id, places: (0..assignment.entries.len()).collect() };
                weeks.push(Week { assignment, versions: vec![version] });
            }
        }
    }
    weeks
}

pub(super) fn is_same_word(one: &Entry, other: &Entry) -> bool {
    one.word.identity() == other.word.identity()
}

impl Week {
    pub(super) fn ids(&self) -> impl Iterator<Item = Id> {
        self.versions.iter().map(|version| version.id)
    }

    fn add_version(&mut self, version: Assignment) {
        let entries = &mut self.assignment.entries;
        let mut places = Vec::new();
        for entry in version.entries {
            let known = entries.iter().position(|known| is_same_word(known, &entry));
            places.push(known.unwrap_or(entries.len()));
            if known.is_none() {
                entries.push(entry);
            }
        }
        self.versions.push(Version { id: version.id, places });
    }
}

impl Pupil {
    fn new(mut senders: Vec<Sender>, mut attempts: Vec<Attempt>, weeks: usize, roll: &Roll) -> Self {
        // After a join the names may differ, and a slip is usually the rarer one.
        sort_by_key(&mut senders, |sender| {
            let name = Name::read(&sender.name);
            let is_listed = !roll.candidates(&name).is_empty();
            let handed_in = attempts.iter().filter(|attempt| attempt.sender == sender.id).count();
            Reverse((is_listed, name.is_whole(), roll.has_name(&name), handed_in, sender.named, sender.id))
        });
        sort_by_key(&mut attempts, |attempt| (attempt.finished, attempt.sender));
        let mut results: Vec<Option<Attempt>> = vec![None; weeks];
        for attempt in &attempts {
            match &mut results[attempt.week] {
                Some(first) => first.add_later(attempt),
                none => *none = Some(attempt.clone()),
            }
        }
        let name = Name::read(&senders[0].name);
        Self { roll_lines: roll.candidates(&name), name, senders, results, attempts }
    }

    pub fn id(&self) -> Id {
        self.senders[0].id
    }

    /// With nothing added from the roll.
    pub fn given_name(&self) -> Name {
        Name::read(&self.senders[0].name)
    }

    pub fn sender_ids(&self) -> Vec<Id> {
        self.senders.iter().map(|sender| sender.id).collect()
    }

    /// How many homeworks they have handed in.
    pub fn done(&self) -> usize {
        self.results.iter().flatten().count()
    }
}

impl Attempt {
    /// `None` if its homework is not among `weeks`.
    fn new(result: &PupilResult, weeks: &[Week]) -> Option<Self> {
        for (week, Week { assignment, versions }) in weeks.iter().enumerate() {
            let Some(version) = versions.iter().find(|version| version.id == result.homework) else {
                continue;
            };
            let mut words = vec![None; assignment.entries.len()];
            for (&place, &word) in version.places.iter().zip(&result.words.0) {
                words[place] = Some(word);
            }
            return Some(Self {
                week,
                sender: result.sender,
                finished: result.finished,
                mode: assignment.mode,
                words,
            });
        }
        None
    }

    fn add_later(&mut self, later: &Self) {
        for (word, &later_word) in self.words.iter_mut().zip(&later.words) {
            match (word.as_mut(), later_word) {
                (Some(first), Some(later_word)) => add_later_try(first, later_word),
                // The word was added to an old list, and the same run went on to it.
                (None, _) if later.sender == self.sender => *word = later_word,
                _ => {}
            }
        }
    }

    /// How many words it had.
    pub fn played(&self) -> usize {
        self.words.iter().flatten().count()
    }

    /// How many were found at the first attempt, with effort or without.
    pub fn found(&self) -> usize {
        self.played() - self.count(Mark::Missed)
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.words.iter().flatten().filter(|word| word.mark(self.mode) == mark).count()
    }
}

impl TermRow<'_> {
    pub fn done(&self) -> usize {
        self.pupil.map_or(0, Pupil::done)
    }

    pub fn result(&self, week: usize) -> Option<&Attempt> {
        self.pupil?.results[week].as_ref()
    }
}
